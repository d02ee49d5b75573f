"""Compiling: a bare expression, or a template that holds expressions in {{ }}."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.expressions.lookups import dotted, joined, renamed
from cardgen.expressions.values import MAX_STEPS, Evaluate, ExpressionError, Keys, Read, Scope

MAX_SOURCE = 2000

_DOTTED = re.compile(r"[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*", re.ASCII)
_WORDS = ("true", "false", "none", "True", "False", "None", "not")
# Of three braces the first is text, so that "{{{ card.suit }}}" names an icon.
_OPENING = re.compile(r"\{\{(?!\{)")
_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|[{}]""", re.DOTALL)
_STATEMENT = re.compile(r"\{%-?\s*(?:if|for|set|include|import|macro|block|raw|with|end\w+)\b")
_TOO_DEEP = "the expression is nested too deeply", "Write it more simply."


class Expression:
    """Call it with a scope to get its value.

    `reads` holds every name that it may look up. `lookups` gives those that make up its value in
    one scope.
    """

    def __init__(
        self,
        source: str,
        evaluate: Evaluate,
        reads: frozenset[Read],
        lookups: Callable[[Scope], Iterable[Keys]] = lambda scope: (),
    ) -> None:
        self.source = source
        self.evaluate = evaluate
        self.reads = reads
        self.lookups = lookups

    def __call__(self, scope: Scope, budget: Budget | None = None) -> Any:
        budget = budget or Budget(MAX_STEPS)
        try:
            return self.evaluate(scope, budget)
        except LimitError:
            message = f"the expression takes more than {budget.limit:,} steps"
            raise ExpressionError(message, "Work on shorter lists or texts.") from None
        except ZeroDivisionError:
            raise ExpressionError("division by zero", "Test the divisor with 'if' first.") from None
        except RecursionError:
            raise ExpressionError(*_TOO_DEEP) from None


def compile_expression(
    source: str,
    *,
    filters: Mapping[str, Callable[..., Any]] | None = None,
    optional: Collection[str] = (),
) -> Expression:
    """Compile `card.cost + 1`.

    *filters* are offered beside the usual ones. Fields in *optional* are empty on a card that
    lacks them, where any other name is an error.
    """
    text = source.strip()
    if len(text) > MAX_SOURCE:
        message = f"the expression is longer than {MAX_SOURCE:,} characters"
        raise ExpressionError(message, "Move its data into a field or a variable.")
    if not text:
        raise ExpressionError("the expression is empty", "Write a name, such as card.name.")
    if text.startswith("{{"):
        raise ExpressionError("this expression needs no {{ }}", "Take the braces away.")
    path = tuple(text.split("."))
    if _DOTTED.fullmatch(text) and path[0] not in _WORDS:
        reads, keys = frozenset({Read(path)}), renamed(path, optional)
        return Expression(source, dotted(path, optional), reads, lambda scope: [keys])

    from cardgen.expressions.compiler import Builder, parse

    builder = Builder(filters or {}, optional)
    try:
        tree = parse(text)
        evaluate = builder.build(tree)
    except RecursionError:
        raise ExpressionError(*_TOO_DEEP) from None
    return Expression(source, evaluate, frozenset(builder.reads), partial(builder.lookups, tree))


def compile_template(
    source: str,
    *,
    filters: Mapping[str, Callable[..., Any]] | None = None,
    optional: Collection[str] = (),
) -> Expression:
    """Compile "Costs {{ card.cost }}". A template that is one {{ }} keeps its value's type."""
    if _STATEMENT.search(source):
        hint = "Write {{ a if test else b }}, or use an element's 'if' and 'each'."
        raise ExpressionError("statements in {% %} are not allowed", hint)
    pieces = list(_pieces(source))
    parts = [
        compile_expression(text, filters=filters, optional=optional) if bound else _literal(text)
        for text, bound in pieces
    ]
    reads = frozenset(read for part in parts for read in part.reads)
    is_single = len(parts) == 3 and not (pieces[0][0] + pieces[2][0]).strip()
    evaluate = parts[1].evaluate if is_single else joined([p.evaluate for p in parts if p.source])
    return Expression(
        source, evaluate, reads, lambda scope: [k for part in parts for k in part.lookups(scope)]
    )


def _literal(text: str) -> Expression:
    return Expression(text, lambda scope, budget: text, frozenset())


def _pieces(source: str) -> Iterator[tuple[str, bool]]:
    """Yield text and expressions by turns, starting and ending with text."""
    start = 0
    while opening := _OPENING.search(source, start):
        end = _closing(source, opening.end())
        yield source[start : opening.start()], False
        yield source[opening.end() : end], True
        start = end + 2
    yield source[start:], False


def _closing(source: str, start: int) -> int:
    depth = 0
    for token in _TOKEN.finditer(source, start, start + 2 * MAX_SOURCE):
        if depth == 0 and source.startswith("}}", token.start()):
            return token.start()
        depth = max(0, depth + {"{": 1, "}": -1}.get(token[0], 0))
    hint = "End the expression with }}. To print two braces, write {{ '{{' }}."
    raise ExpressionError("'{{' is never closed", hint)
