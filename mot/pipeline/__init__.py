"""Opens a source, drives the stages and writes the outputs. It holds no algorithm."""
