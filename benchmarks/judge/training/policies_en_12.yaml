- question: Do I get a refund on my ski pass if lifts close?
  golden: |
    {1 You get a full credit if every lift is closed for the whole day.} {2 Partial closures earn nothing.} {3 Credits last until the end of next season.} {4 Injuries are refunded only with a note from the resort clinic.}
  answers:
    - |
      {1 You get a full credit if every lift is closed all day. // ! You get a cash refund if every lift is closed all day. // ~ You get a full credit if lifts close.} {2 Partial closures earn nothing. // -} {3 Credits last through next season.} {4 Injuries are refunded with a resort clinic note. // ~ Injuries are refunded.} {+ Check the forecast before buying. // !2 If wind shuts just the summit chair, you'll get half back.} {+ Hang on to your pass. // ! Your hotel night is covered too.}
    - |
      - **Total all-day shutdown:** {1 the full price as credit}, {3 usable until next season ends // ! usable until this season ends}
      - **Some lifts or some hours:** {2 no compensation // ! a pro-rata amount}
      - **Hurt:** {4 money back, provided our own clinic certifies it // ! money back, provided any doctor certifies it}

      {+ Lift status is worth checking each morning. // !3 Credit sits on your account for as many winters as you like.} {+ Here's to good snow! // ! A €10 processing fee applies.}
- question: How does the staff discount work?
  golden: |
    One of the perks!
    - {1 You get 25% off, except on sale items and gift cards.}
    - {2 One named household member can share it.}
    - {3 A colleague must ring up your purchase.}
    - {4 Reselling is a dismissal offence.}

    {5? Most people use it on shoes.} Happy shopping!
  answers:
    - |
      {1 You get 25% off, except on sale items and gift cards. // ~ You get 25% off. // ! You get 25% off, including sale items and gift cards.} {2 One named household member can share it.} {3 A colleague must ring you up. // -} {4 Reselling can get you dismissed.} {+ Quiet times are best for shopping. // !3 When it's quiet, just scan your own things through.} {+ Keep your receipts. // ! It doubles on your birthday.}
    - |
      {1 Full-price goods are a quarter cheaper for you; gift cards and reduced lines aren't.} {2 You may nominate a single person you live with to use it too. // ! You may nominate any friends you like to use it too.} {3 Never process your own sale, // ! Always process your own sale,} and {4 selling things on is grounds for the sack. // ~ be sensible about what you buy.} {+ An £80 jacket would be £60. // !4 Flipping a few pairs online is a nice little earner.} {+ Ask your manager if unsure. // ! There's a £500 annual cap.}
- question: How do I warm stored breast milk at the nursery?
  golden: |
    {1 Check the child's name and the date on the label first.} {2 Warm the bottle in warm water, never the microwave.} {3 Swirl it and test a drop on your wrist before feeding.} {4 Discard leftovers after two hours.}
  answers:
    - |
      {1 Check the name and date on the label. // ~ Check the date on the label.} {2 Warm it in warm water, never the microwave.} {3 Swirl, test a drop on your wrist, then feed. // ~ Swirl, then feed.} {4 Discard leftovers after two hours. // -} {+ Wash your hands as well. // !2 For a hungry baby, a 20-second zap does the trick.} {+ Note how much was taken. // !4 What's left from the morning can be offered at teatime.}
    - |
      - {1,2 Before standing the bottle in warm water (no microwaving), make sure the label shows the right baby and date. // !2 Before standing the bottle in boiling water (or microwaving), make sure the label shows the right baby and date.}
      - {3 Don't offer it until you've swirled it and tried a little on your wrist.}
      - {4 Anything unfinished is thrown out two hours on. // ! Anything unfinished is refrozen two hours on.}

      {+ Separation into layers is normal. // !1 If theirs has run out, another child's bottle will do.} {+ Hold the baby fairly upright. // ! Parents are billed £1 per warmed bottle.}
    - |
      {2 Warm the bottle in warm water, never the microwave.} {3 ! Feed the baby, then swirl it and test a drop on your wrist.} {1 ! Next, check the name and date on the label.} {4 Discard leftovers after two hours.}
- question: Can I get a visitor parking permit?
  golden: |
    {1 Residents can buy up to 50 day permits a year at £2 each.} {2 Carers' visits are free.} {3 Activate the permit before the visitor parks.} {4 Permits are valid only in your own zone.}
  answers:
    - |
      {1 Residents can buy up to 50 day permits a year at £2 each. // ~ Residents can buy day permits at £2 each.} {2 Carers' visits are free. // ! Tradespeople's visits are free.} {3 Activate it before the visitor parks. // ! Activate it before the visitor leaves.} {4 It's valid only in your zone.} {+ Get their registration ahead of time. // !4 They can use it in the town centre zone while shopping too.} {+ Read the street signs carefully. // ! Unused ones are refunded each April.}
    - |
      - **Price:** {1 £2 a day, with an annual limit of fifty per resident // ! £2 a week, with an annual limit of fifty per resident}; {2 nothing for carers // -}
      - **When:** {3 it must be live by the time the car's parked}
      - **Where:** {4 your home zone and nowhere else // ~ in marked areas}

      {+ A three-day stay would be £6. // !3 Forgot? Switch it on that evening and it covers the whole day.} {+ Contact us with any questions. // ! There's a £15 fee to open an account.}
