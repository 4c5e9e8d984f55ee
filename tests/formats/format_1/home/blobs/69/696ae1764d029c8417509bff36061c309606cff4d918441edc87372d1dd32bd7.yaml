name: shop
target: {url: "http://127.0.0.1:8471/"}
timeout: 6
cases:
  - id: hours
    question: When do you open?
    expect: {text: We open at 9 am on weekdays., image: hours.png}
  - id: returns
    question: How long do I have to return it?
    expect: {text: You have 30 days to return it.}
  - id: shipping
    question: 运费是多少？
    expect: {must: {number: 12}}
  - id: order
    question: Where is my order?
    retry: false
    expect: {must: {contains: [shipped]}}
  - id: door
    question: Who signs for it?
    expect: {must: {contains: [door]}}
  - id: warranty
    question: What is the warranty?
    expect: {text: The warranty lasts two years.}
  - id: card
    question: Can I pay by card?
    expect: {must: {contains: [card]}}
  - id: sundays
    turns:
      - {question: "When do you open?", expect: {must: {contains: [9 am]}}}
      - {question: "And on Sundays?", expect: {must: {contains: [closed]}}}
  - {id: later, question: "Do you ship abroad?", skip: not built yet, expect: {text: "Yes."}}
