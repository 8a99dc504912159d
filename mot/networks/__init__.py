"""The networks' definitions, their shipped weights, and the runtime that runs them."""
