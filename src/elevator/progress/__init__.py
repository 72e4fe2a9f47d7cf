"""How well somebody plays over many games, going by the coach's reviews of their moves."""
