max_retries: 1
retry_delay: 0
