"""Cards on a table: still snapshots, their layout, and the motion between them."""
