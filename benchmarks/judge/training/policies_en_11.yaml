- question: Can I borrow a loaner car while mine is serviced?
  golden: |
    {1 Loaners are free for jobs longer than four hours.} {2 You must be at least 25 and have your own insurance.} {3 Return it within a day of our call, or pay $40 a day.} {4 Pets aren't allowed, except service dogs.}
  answers:
    - |
      {1 Loaners are free for jobs over four hours. // ~ Loaners are free.} {2 You must be 25 or older with your own insurance. // ~ You must be 25 or older.} {3 Return it within a day of our call or pay $40 a day.} {4 No pets, except service dogs. // ~ No pets.} {+ Remember your garage remote. // !4 Your puppy will love the roomy back seat.} {+ Ask when you book. // ! Mileage is billed at 30 cents.}
    - |
      - {1 If the work takes more than four hours, you can have one at no cost. // ! If the work takes less than four hours, you can have one at no cost.}
      - {2 Under-25s and uninsured drivers can't take one.}
      - {3 Once we phone, you've 24 hours to bring it back; then it's $40 daily. // ~ Once we phone, bring it back promptly.}
      - {4 Service dogs are the only animals permitted. // -}

      {+ Check for belongings when you drop it off. // !3 Hang on to it till next weekend, with our compliments.} {+ We'll show you the controls. // !2 Your 19-year-old can collect and drive it.}
- question: How do I prepare for my skin prick allergy test?
  golden: |
    Thanks for booking! Before you come:
    - {1 Stop antihistamines five days ahead.}
    - {2 Keep using your asthma inhalers.}
    - {3 Don't put cream on your arms that day.}
    - {4 You can eat normally.}

    {5? Results show in about 15 minutes.} See you then!
  answers:
    - |
      {1 Stop antihistamines five days ahead, // ~ Stop antihistamines,} {2 but keep using asthma inhalers. // ! and your asthma inhalers too.} {3 Don't put cream on your arms that day.} {4 Eat normally. // -} {+ Bring tissues if you're sneezy. // !1 Pop a Claritin that morning if you're sneezy.} {+ A T-shirt is ideal. // !3 Moisturise your forearms well before you set off.}
    - |
      **Carry on with:** {4 your usual meals} and {2 any puffers for asthma.}

      **Leave off:** {3 lotion on your arms on the day, // ! lotion on your face on the day,} and {1 antihistamines for the five days beforehand. // ! antihistamines for the five days afterwards.}

      {+ A list of suspected triggers is useful. // !4 Come in on an empty stomach.} {+ Mild itching afterwards is normal. // ! Each extra allergen costs $12.}
- question: How do I light the gas barbecue?
  golden: |
    {1 Open the lid first.} {2 Check that all knobs are off, then open the cylinder valve.} {3 Turn one burner to high and press the igniter.} {4 If it doesn't light in five seconds, turn it off and wait five minutes.}
  answers:
    - |
      {1 Open the lid. // ! Close the lid.} {2 With all knobs off, open the cylinder valve. // ~ Open the cylinder valve.} {3 Turn one burner to high and press the igniter.} {4 If it doesn't light in five seconds, turn it off and wait five minutes. // ~ If it doesn't light, try again.} {+ Keep your face well back. // !4 If it's stubborn, leave the gas flowing and keep clicking.} {+ Enjoy the cookout! // !1 On a windy day, it catches best with the hood down.}
    - |
      - {1,2 Before you turn on the gas bottle, raise the hood and make sure every dial is at off. // !2 Before you turn on the gas bottle, raise the hood and make sure every dial is at full.}
      - {3 Set a single burner to max and hit the spark button.}
      - {4 No flame after five seconds? Shut it off and give it five minutes. // ! No flame after five minutes? Shut it off and give it five seconds.}

      {+ Look over the hose now and then. // !3 Opening all the burners together gets it going sooner.} {+ Keep children clear. // ! Using another brand's gas voids the warranty.}
    - |
      {2 Check the knobs are off and open the cylinder valve.} {3 ! Turn one burner to high and press the igniter.} {1 ! Then open the lid.} {4 If it doesn't light in five seconds, turn it off and wait five minutes.}
- question: Can I bring guests to the coworking space?
  golden: |
    {1 You can bring two guests free for up to two hours.} {2 Longer visits need a $20 day pass each.} {3 Guests must sign in at reception} and {4 leave by 6 pm, unless you've booked a meeting room}.
  answers:
    - |
      {1 Two guests are free for up to two hours. // ~ Two guests are free.} {2 Longer visits need a $20 day pass each. // ! Longer visits need one $20 day pass between them.} {3 They sign in at reception} and {4 leave by 6 pm unless you've booked a meeting room. // ~ leave by 6 pm.} {+ Send them directions beforehand. // !3 Just let them in by the side door and skip the desk.} {+ We look forward to meeting them. // ! Their parking is on us.}
    - |
      - {3 Visitors register at the front desk. // -}
      - {1,2 A pair can stay a couple of hours at no charge; beyond that it's $20 a head for the day. // !2 A pair can stay a couple of hours at no charge; beyond that it's $20 a head per hour.}
      - {4 Staying past six takes a meeting room reservation. // ! Staying past six is fine anywhere in the building.}

      {+ Two people all day would be $40. // !1 Your colleague can sit with you nine to five for nothing.} {+ Please keep noise down. // ! Guest Wi-Fi is $5.}
- question: Can I buy extra holiday?
  golden: |
    Yes, you can!
    - {1 Buy up to five days a year, in whole days.}
    - {2 Apply in November only.}
    - {3 The cost is spread over twelve payslips.}
    - {4 Unused bought days aren't refunded, unless you were on long-term sick leave.}

    {5? It's our most popular benefit.} Enjoy the time off!
  answers:
    - |
      {1 You can buy up to five whole days a year. // ! You can buy at least five whole days a year.} {2 Apply in November.} {3 The cost is spread over twelve payslips. // ! The cost comes out of one payslip.} {4 Unused days aren't refunded unless you were on long-term sick leave. // ~ Unused days aren't refunded.} {+ Think through next year's trips first. // !2 If a summer trip comes up, just apply in June.} {+ Payroll can give you a figure. // ! The company pays for the fifth day.}
    - |
      {2 November is the one month you can sign up. // ~ There's a sign-up window.} {1 The annual cap is five days, with no halves,} and {3 you pay in twelve instalments from your salary. // -} {4 Only long-term illness gets you money back for days you don't take. // ! Even long-term illness won't get you money back for days you don't take.} {+ Put the dates in early. // !4 Too busy to take them? The cash comes back in December.} {+ Three days, say, would be fine. // !1 Two and a half days, say, would be fine.}
- question: How do I dock the card terminal for end-of-day updates?
  golden: |
    {1 Send the day's batch first.} {2 Wait for the confirmation slip to print.} {3 Only then install the update}, {4? because it erases unsent payments}. {5 Keep the terminal on its dock until it restarts.}
  answers:
    - |
      {1 Send the day's batch} and {2 wait for the confirmation slip. // ! don't wait for the confirmation slip.} {3 Only then install the update.} {5 Keep it docked until it restarts. // ~ Keep an eye on it.} {+ File the slip with your takings. // !5 Feel free to carry it round the tables while it installs.} {+ Check the paper roll. // ! Each update costs £4.}
    - |
      {1,2,3 Before updating, submit today's payments and see that a confirmation prints. // !3 After updating, submit today's payments and see that a confirmation prints.} {4 Anything unsent gets wiped. // -} {5 It shouldn't leave the cradle before it has rebooted. // ! It should leave the cradle before it has rebooted.} {+ The screen may go blank briefly. // !1 Today's takings can wait to be sent till tomorrow.} {+ Call us if it stalls. // ! We make good any payments lost.}
    - |
      1. {3 ! Install the update.}
      2. {5 Keep the terminal on its dock until it restarts.}
      3. {1 ! Send the day's batch.}
      4. {2 Wait for the confirmation slip to print.}
