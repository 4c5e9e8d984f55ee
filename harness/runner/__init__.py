"""Steps, attempts, retries and concurrency."""
