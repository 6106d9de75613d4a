"""The answer to "the deal is rigged": the counts, the open hands and the deal codes."""
