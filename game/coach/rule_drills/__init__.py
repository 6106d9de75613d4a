"""Quick questions on the rules. The engine gives every answer."""
