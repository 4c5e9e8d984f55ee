- question: I got a text saying it's from you asking me to move my money. Is it real?
  golden: |
    {1 That text is a scam.} {2 We never ask you to move money to another account.} {3 Don't click the link or reply.} {4 Forward it to 7726.} {5 If you already sent money, call the number on your card immediately.}
  answers:
    - |
      {1 It didn't come from us; fraudsters sent it. // ! It did come from us; our fraud team sent it. // ~ It's hard to say who sent it.} {2 Shifting your funds elsewhere is something this bank would never request. // ! Shifting your funds elsewhere is something this bank requests only in emergencies. // -} {3,4 Leave the link alone, don't answer, and pass the message on to 7726. // !3 Answer with STOP, then pass the message on to 7726. // ~4 Leave the link alone and don't answer.} {5 Paid them anything? Ring the number printed on your card this minute. // ! Paid them anything? Ring the number given in the text this minute.} {+ You did the right thing by checking. // ! We refund every scam loss, no questions asked.}
    - |
      {1 **It's fake.** // ! **It's genuine.**} {2 We'll never tell you to transfer money to a different account. // -}

      1. {3 No clicking, no replying. // ! Click the link to check where it leads.}
      2. {4 Forward it to 7726. // ! Forward it to 7276. // ~ Report it.}
      3. {5 If money's gone, call the number on your card at once. // ! If money's gone, wait a few days to see if it returns.}

      {+ Scammers can make a sender's name look convincing. // !2 Our security staff may sometimes ask you to use a safe account, though.}
    - |
      {1 ! Yes, that's one of our security alerts.} {3 ! Follow the link in it} and {2 ! transfer your balance to the protected account, as we've asked}. Thanks for acting quickly!
- question: My train was 40 minutes late. Can I claim anything?
  golden: |
    Sorry we held you up! Under **Delay Repay**, {1 a delay of 30 to 59 minutes earns half the single fare back}, so {2 you're due £21 on your £42 ticket}.

    To claim:
    - {3 Use the form on our website within 28 days.}
    - {4 Upload a photo of your ticket.}

    {5 You can be paid by bank transfer or in vouchers.} {6? Yesterday's trouble was down to a signal failure near Crewe.} {7? Some passengers choose to donate their payment to charity.} Thanks for travelling with Pennine Link, and here's to a smoother trip next time.
  answers:
    - |
      {2 Yes, £21 of the £42 you paid. // ! Yes, the whole £42 you paid. // ~ Yes, part of what you paid.} {1 Anything from half an hour to just under an hour qualifies for 50% of a one-way fare. // ! Anything from half an hour to just under an hour qualifies for 25% of a one-way fare.} {3,4 Apply online inside four weeks, attaching a snap of the ticket. // !4 Apply online inside four weeks, then post us the original ticket, as photos won't do. // ~3 Apply when you can, attaching a snap of the ticket.} {5 Take it as vouchers or straight into your bank, as you like. // ! It comes as vouchers, never into your bank. // -} {+ It's worth noting your claim reference. // ! We'll also repay any taxi you took.}
    - |
      - Band: {1 30–59 min = 50% of the single fare // ! 30–59 min = 50% of a season ticket}
      - Your amount: {2 £21 // ! £12}
      - How: {3 web form, within 28 days // ! ticket office, within 28 days // ! web form, within 7 days}
      - Evidence: {4 photo of your ticket // ! note from the guard}
      - Paid by: {5 bank transfer or vouchers // ! cheque}

      {6 A signalling fault near Crewe was the cause. // -} {+ Claiming is free, so avoid sites that charge. // ! A £2 processing fee is deducted.}
- question: Do I pay customs charges on orders to Canada?
  golden: |
    {1 Duties and taxes for Canada are included in the price at checkout.} {2 You pay nothing on delivery.} {3 If you return the order, the duties are not refunded.}
  answers:
    - |
      {1 They're already built into the total you see when paying. // ! They're left out of the total you see when paying. // ~ Canada does have import rules.} {2 The courier won't ask for a cent. // ! The courier collects a brokerage fee at the door. // -} {3 Bear in mind that sending things back doesn't get you the duty back. // ! Bear in mind that sending things back gets you the duty back too. // -} {+ Parcels can spend a day or two at the border. // ! Orders over $200 are taxed again on arrival.}
    - |
      **At checkout:** {1 duties and taxes included // ! taxes included, duties excluded}
      **On delivery:** {2 $0 // ! $9.95}
      **On returns:** {3 duties are non-refundable // ! the item price is non-refundable, but duties come back // ~ see our returns page}

      {+ Rules differ for other countries. // !2 Have a card ready to pay the driver the balance.}
- question: Can I book a table at the hotel restaurant for twelve people?
  golden: |
    What a lovely occasion! We'd be delighted to host you at **The Larder**. For groups of ten or more:

    - {1 We serve a set menu at £45 a head.}
    - {2 Drinks are extra.}
    - {3 We take a £10 deposit per person}, {4 refundable up to three days before}.
    - {5 Send us your menu choices a week ahead.}

    {6? You'd be at our long oak table by the window}, and {7? the chef's sticky toffee pudding is rather famous}. Shall I check a date for you? We hope to see you soon!
  answers:
    - |
      Gladly. {1,2 A party your size eats from a fixed menu, £45 each, not counting what you drink. // !2 A party your size eats from a fixed menu, £45 each, counting what you drink. // !1 A party your size orders freely à la carte, with drinks billed on top.} {3,4 To hold it we need £10 a guest, which you get back if you cancel with three days or more to go. // !4 To hold it we need £10 a guest, which you lose whenever you cancel. // ~4 To hold it we need £10 a guest.} {5 Let us know who's having what seven days beforehand. // ! Let us know who's having what on the night. // -} {+ Do flag any allergies. // ! The organiser dines free.}
    - |
      | Group booking | |
      |---|---|
      | Menu | {1 Set, £45 pp // ! Set, £54 pp // ~ Set} |
      | Drinks | {2 Not included // ! Wine included} |
      | Deposit | {3 £10 pp // ! £10 in total} |
      | Deposit back if cancelled | {4 Up to 3 days before // ! Up to 3 hours before} |
      | Choices due | {5 1 week ahead // ! 1 month ahead} |

      {6 We'd seat you by the window at the long table. // -} {+ Saturdays do get busy. // ! There's also a £150 room hire charge.}
- question: I think I have a water leak. Who pays for the repair?
  golden: |
    {1 We repair leaks in the street up to your boundary.} {2 Pipes inside your boundary are the homeowner's responsibility.} {3 Once it is fixed, we credit the cost of the lost water}, {4 provided the repair was made within 30 days}.
  answers:
    - |
      That depends where it is. {1,2 On the road side of your property line it's our job; on the house side it falls to the owner. // !2 On the road side of your property line it's our job, and on the house side too. // !1 On the road side of your property line it's the council's job; on the house side it falls to the owner.} {3,4 Get it mended inside 30 days and you won't end up paying for the water that escaped. // !3 Get it mended inside 30 days and we'll repay the plumber, though not the water that escaped. // ~4 Get it mended and you won't end up paying for the water that escaped.} {+ A meter that turns with all the taps off is a telltale sign. // ! Tracing the leak costs £120.}
    - |
      - {1 Street, up to your boundary: us // ! Street, up to your boundary: you}
      - {2 Inside your boundary: the homeowner // ! Inside your boundary: the tenant // ~ Inside your boundary: it varies}

      {3 After the fix, we'll credit you for the wasted water. // ! After the fix, we'll credit you for half the wasted water.} {4 The repair has to be done within 30 days to qualify. // ! The repair has to be done within 90 days to qualify. // -} {+ It's worth checking your home insurance. // !2 We'll mend pipes in your garden for free as well.}
    - |
      {1,2 !1 Leaks out in the street are for you to fix, as are those within your boundary.} {3 ! Lost water is billed as normal.} A local plumber can advise.
- question: How do I set up an eSIM?
  golden: |
    Great choice, no more fiddly plastic! {1 Switching to eSIM is free.}

    1. {2 Connect to Wi-Fi.}
    2. {3 In the Zing app, tap **SIM > Switch to eSIM**.}
    3. {4 Restart your phone when prompted.}
    4. {5 Remove the old SIM only after the eSIM shows signal.}

    {6 Don't delete the eSIM profile}; {7 it can only be installed once}. {8? The whole thing usually takes five minutes}, and {9? it frees up your SIM slot for travel}. Give me a shout if anything looks odd. Happy chatting!
  answers:
    - |
      {2,3 Get on a wireless network, open the Zing app and choose Switch to eSIM from the SIM menu. // !2 Turn Wi-Fi off, open the Zing app and choose Switch to eSIM from the SIM menu. // ~3 Get on a wireless network and follow the usual process.} {4 Reboot when it asks. // ! Factory-reset when it asks. // -} {5 Leave the plastic card in until the new line has bars. // ! Take the plastic card out before the new line has bars.} {6,7 The profile is single-use, so never erase it. // !7 The profile can be installed as often as you like, but avoid erasing it. // ~7 Never erase the profile.} {1 None of this costs anything. // ! All this costs a one-off $5. // -} {+ Charge your battery first. // ! You'll be given a new number.}
    - |
      {1 It's a free switch. // ~ It's a popular switch.}

      1. {5 ! Pull out your old SIM and throw it away.}
      2. {2 Join a Wi-Fi network.}
      3. {3 Zing app > SIM > Switch to eSIM. // ! Zing app > Billing > Add-ons.}
      4. {4 Restart when prompted.}

      {6,7 Keep the profile, as it installs just once. // !6 Delete the profile afterwards, as it installs just once.} {8 Expect it to take about five minutes. // -} {+ Older phones may not support eSIM. // ! You'll get 10 GB as a thank-you.}
- question: How many library books can I borrow, and are there late fees?
  golden: |
    {1 You can borrow 15 books at a time} {2 for three weeks}. {3 There are no late fees}, but {4 your card is blocked once a book is a month overdue}. {5 You can renew unless someone else has reserved the book.}
  answers:
    - |
      {1,2 Take home as many as fifteen, each for 21 days. // !1 Take home as many as fifty, each for 21 days. // !2 Take home as many as fifteen, each for 14 days.} {5 Loans can be extended as long as no other reader is waiting. // ! Loans can be extended even when another reader is waiting. // ~ Loans can be extended.} {3 We don't fine anyone for being late // ! We fine just 10p a day for being late}, {4 though after a month past the due date your card stops working // ! and your card keeps working however long you take // ~ though please don't leave it too long}. {+ The drop box is handy outside opening hours. // ! Each renewal costs 50p.}
    - |
      Limit: {1 15 books // ~ plenty}
      Loan: {2 3 weeks // ! 3 months}
      Fines: {3 none // ! adults only}
      A month overdue: {4 card blocked // ! debt collectors called, card unaffected}
      Renewals: {5 yes, if not reserved by someone else // ! not possible}

      {+ DVDs have a shorter loan of one week. // !3 Overdue books are charged at 20p a day.}
- question: Is my phone covered if it's stolen?
  golden: |
    I hope this is just a "what if"! {1 Theft is covered on your Complete plan}, {2 with a £75 excess}.

    **You'd need to:**
    - {3 Report it to the police within 24 hours}
    - {4 Ask your network to block it}

    {5 We don't pay if the phone was left unattended in public.} {6 The replacement is a refurbished phone of the same model.} {7? Every one passes a 40-point check}, and {8? most people can't tell it from new}. {9? Turning on Find My Phone is a good precaution.} Anything else I can help with today?
  answers:
    - |
      {1 It is, since you're on Complete // ! It isn't, since Complete is for damage only}, {5 unless you'd walked off and left it in a public place // ! even if you'd walked off and left it in a public place // ~ with the odd exception}. {3,4 The police must hear from you inside a day, and your carrier needs telling to bar it. // !3 The police must hear from you inside a month, and your carrier needs telling to bar it. // ~4 The police must hear from you inside a day.} {2,6 You put in £75 and we send a reconditioned handset of the same model. // !6 You put in £75 and we send a brand-new handset of the same model. // !2 You put in nothing and we send a reconditioned handset of the same model.} {+ Change your important passwords as well. // ! Calls made by the thief are repaid up to £1,000.}
    - |
      **Theft:** {1 covered // ~ depends on your plan}
      **Excess:** {2 £75 // ! £125}
      **Steps:** {3 police report within 24 hours // ! police report optional}; {4 have your network block the phone // ! have the manufacturer, not your network, block the phone}
      **Exclusion:** {5 left unattended in public // ! taken from your pocket}
      **You receive:** {6 the same model, refurbished // ! its cash value}

      {9 Switch on Find My Phone now, just in case. // -} {+ Keep a note of your IMEI. // ! Cover only applies inside the UK.}
    - |
      {1 ~ Cracked screens and liquid damage are covered on Complete.} {6 ~ Repairs take about five days.} Let me know if you'd like to start a claim.
- question: I'll be arriving after midnight. Is that a problem?
  golden: |
    {1 Reception closes at 10 pm.} {2 We'll text you a code for the key box beside the front door.} {3 You must pay in full before we send it.}
  answers:
    - |
      Not if we plan for it. {1 The desk is unstaffed after ten at night // ! The desk is staffed right through the night}, and {2 your key will be in a lockbox by the main entrance, with the combination sent by SMS // ! your key will be at the bar across the road, with directions sent by SMS // ~ there's another way to get in}. {3 The code only goes out once the whole bill is settled. // ! The code goes out now, and you can settle the bill in the morning. // -} {+ Please come in quietly, as others will be asleep. // ! Late arrivals pay a €20 supplement.}
    - |
      1. {3 Pay the full amount in advance, so we can release your code. // ! Pay half in advance, so we can release your code.}
      2. {2 Use the code we text to open the key box next to the front door. // ! Use the code we text to open the key box in the rear car park.}

      {1 Reception shuts at 22:00. // ! Reception shuts at 23:30. // -} {+ Keep your phone charged on the journey. // !1 Someone will be at the desk to greet you at midnight.}
- question: Can I pre-order the new console, and when will I be charged?
  golden: |
    You bet! {1 Pre-orders for the Nova 2 are open now}, {2 limited to one per customer}.

    - {3 We take a $50 deposit today.}
    - {4 The remaining $399 is charged when it ships} on {5 November 14}.
    - {6 If the price drops before then, you pay the lower price.}
    - {7 You can cancel any time before shipping and get the deposit back.}

    {8? The last model sold out in a weekend}, and {9? we're expecting similar demand this time}. Want me to add one to your cart? Thanks for shopping at PixelDen!
  answers:
    - |
      {1,2 Yes, you can reserve a Nova 2 today, though just the one. // !2 Yes, you can reserve a Nova 2 today, up to three if you like. // ~2 Yes, you can reserve a Nova 2 today.} {3,4,5 It's $50 up front, and the other $399 comes out on dispatch, November 14. // !4 It's $50 up front, and the other $399 comes out a month after its November 14 dispatch. // !5 It's $50 up front, and the other $399 comes out on dispatch, December 14.} {6 Should it get cheaper in the meantime, so does your order. // ! Should it get cheaper in the meantime, you still owe the original price. // -} {7 Back out before it's sent and the $50 is returned. // ! Back out before it's sent and the $50 is forfeited.} {+ Make sure your card doesn't expire before then. // ! Pre-orders come with a second controller.}
    - |
      **Nova 2**: {1 available to pre-order // ! pre-orders open next month} {2 (max 1 each) // -}

      | When | Charge |
      |---|---|
      | Today | {3 $50 deposit // ! Nothing} |
      | At shipping, {5 Nov 14 // ~ this fall} | {4 $399 // ! $449} |

      {6 You get any price drop before shipping. // ~ Prices may vary.} {7 Cancel before it ships for a refund of the deposit. // ! Cancel before it ships for store credit instead of the deposit.} {8 Its predecessor was gone in a weekend. // -} {+ Games are sold separately. // ! Pre-ordering requires a $15 membership.}
