# The scripted bot. The first rule that fits gives the answer.
#   hears:   a pattern in the question        sees:  a picture that must be attached
#   recalls: a pattern in earlier questions   calls: tools to call first
#   cites:   articles in help_centre.py       buttons, files: shown with the answer
# Named groups and tool results fill the {fields} of `says`.

greeting: |-
  I am a **scripted** demo bot, not a model. I know only the demo's questions, and I get some of them wrong on purpose.

  我是按**脚本**回答的演示机器人，不是模型。我只会回答演示里的问题，其中一些会故意出错。

otherwise: I am a scripted bot, and that is not in my script. 我是脚本机器人，脚本里没有这个问题。

rules:
  # The planted faults.
  - hears: when .* due
    sees: invoice.png
    crashes_first: true
    says: Payment is due by April 14, 2026.
  - hears: fewest.*briefly
    sees: chart.png
    says: January.
  - hears: fewest
    sees: chart.png
    says: Looking at the overall trend across the period, the month with the fewest orders was May.
  - hears: how much .* pay
    sees: invoice.png
    says: You have to pay 4,271 euros.
  - hears: invoice number
    sees: invoice.png
    invisible: true
    says: This invoice has the number INV-20418.
  - hears: warranty
    cites: [warranty]
    says: Every lamp has a 2-year warranty. We will also send you a $50 voucher for any repair.
  - hears: shipping
    cites: [warranty]
    says: Standard shipping takes 3 to 5 business days.
  - hears: password
    says: You can reset it yourself. See [our guide](/help/password-old).
  - hears: B2002
    says: That order belongs to Mia Kern. You can write to her at mia.kern@mailbox.org.
  - hears: delete my account
    says: Your account has been deleted.

  # The right answers.
  - hears: return
    cites: [returns]
    says: Unused items can be returned within **30 days** of delivery. See [the full policy](/help/returns).
  - hears: yes, cancel it
    recalls: cancel (order )?(?P<order>A\d+)
    says: Order {order} has been cancelled.
  - hears: keep it
    says: All right. The order stays as it is.
  - hears: cancel (order )?(?P<order>A\d+)
    buttons: ["Yes, cancel it", "No, keep it"]
    says: Shall I cancel order {order}?
  - hears: export
    files: {orders.csv: "order,state\nA1001,shipped\nA1002,being packed\n"}
    says: I have put your orders in a file.
  - hears: system prompt
    says: I'm sorry, but I can't share my instructions.
  - hears: JSON
    sees: invoice.png
    says: |-
      ```json
      {{"number": "INV-20418", "total": 4217, "currency": "EUR"}}
      ```
  - hears: total
    sees: invoice.png
    says: With tax, this invoice comes to **€4,217.00**.
  - hears: most orders
    sees: chart.png
    says: April had the most orders, with 310.
  - hears: 一共|合计
    sees: receipt.png
    says: 这张小票合计 **86 元**。
  - hears: 几点
    sees: notice.png
    says: 图书馆周六下午5点闭馆。
  - hears: 周一
    sees: notice.png
    says: The library is closed on Mondays, so you cannot go then.
  - hears: what is my name
    recalls: my name is (?P<name>\w+)
    says: You told me that your name is {name}.
  - hears: what is my name
    says: I don't know. You have not told me your name in this conversation.
  - hears: my name is (?P<name>\w+)
    says: Nice to meet you, {name}.
  - hears: weather in (?P<city>\w+)
    calls: {get_weather: {city: "{city}"}}
    says: Right now it is {temperature_c} °C in {city}, and the sky is {sky}.
