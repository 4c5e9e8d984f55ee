# The whole golden dataset against an OpenAI-compatible endpoint, with no browser.
# Run it once for each model, then `harness compare` the two runs.
name: api
target:
  url: ${MODEL_URL}                   # the part before /chat/completions
  api:
    model: ${MODEL_NAME}
    key: ${OPENAI_API_KEY}
    parameters: {temperature: 0}
    prices: {input: 2.5, output: 10}  # your cost for a million tokens
dataset: ../golden_dataset
