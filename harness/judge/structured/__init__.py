"""Finding JSON in an answer, and comparing it with values, examples and schemas."""
