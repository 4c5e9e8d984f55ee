# The scripted bot. The first rule that fits gives the answer.
#   hears:   a pattern in the question        sees:  a picture that must be attached
#   recalls: a pattern in earlier questions   calls: tools to call first
# Named groups and tool results fill the {fields} of `says`.

greeting: |-
  I am a **scripted** demo bot, not a model. I know only the demo's questions, and I get four of them wrong on purpose.

  我是按**脚本**回答的演示机器人，不是模型。我只会回答演示里的问题，其中四个会故意出错。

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

  # The right answers.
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
