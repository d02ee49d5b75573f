"""Icons: a name goes in, and a picture that follows its text comes out.

A name is looked for among those that the project declares, then cardgen's own drawings, then the
sets that are installed with cardgen. No set is opened before a name needs it.
"""
