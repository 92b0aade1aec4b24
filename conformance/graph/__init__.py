"""Programs as flat, typed graphs of ops: building, differentiating and evaluating them."""
