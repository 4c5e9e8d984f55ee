# How chains in this folder and below retry. See docs/retries.md.
max_retries: 3
retry_delay: [2, 30, 60]          # seconds before the first, second and third retry
fallback_prompt:                  # added to the question on the last retry
  en: Answer this question as briefly as you can.
  zh: 请尽量简短地回答这个问题。
by_cause:
  wrong_answer: {retry_delay: [0, 0, 0]}
  overload: {retry_delay: [30, 30, 60]}
