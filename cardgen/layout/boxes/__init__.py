"""A compiled layout and a card go in, and Frame items come out: bind, arrange, paint."""
