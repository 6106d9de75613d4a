"""More about a hint: every choice, why not another, an example, and who holds what."""
