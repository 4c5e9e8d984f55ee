# Short delays and few retries, so that the demo ends quickly.
max_retries: 2
retry_delay: [0.2, 0.2]
fallback_prompt:
  en: Answer this question as briefly as you can.
  zh: 请尽量简短地回答这个问题。
