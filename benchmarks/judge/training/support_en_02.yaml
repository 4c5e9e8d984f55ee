- question: My flight was cancelled. What are my options?
  golden: |
    I'm really sorry about flight **SV402**, Mr Adeyemi. You can choose one of these:

    1. {1 A free seat on tomorrow's 07:15 to Lisbon}
    2. {2 A full refund to your original payment card}

    {3 If you rebook, we'll pay for a hotel tonight.} {4 Please decide before midnight.} {5 Cash compensation isn't due}, because {6? the cancellation was caused by fog}. {7? Several other airlines have been affected too.} {8? Our desk in Hall B has water and snacks while you wait.} Thank you for your patience, and just tell me which you prefer.
  answers:
    - |
      {1,2 We can either put you on the Lisbon departure at quarter past seven tomorrow morning at no cost, or send all your money back to the card you used. // !2 We can either put you on the Lisbon departure at quarter past seven tomorrow morning at no cost, or give you the value as a travel voucher. // !1 We can either put you on the Lisbon departure at quarter past seven tomorrow morning for the fare difference, or send all your money back to the card you used.} {3 Take the new flight and tonight's room is on us. // ! Take the new flight and tonight's room is at your own expense. // -} {4 I need your answer by midnight. // ! I need your answer by noon tomorrow. // ~ I need your answer soon.} {5,6 As fog was to blame, there's no payout on top. // !5 As fog was to blame, there's a payout on top.} {+ Hold on to your boarding pass for now. // ! You'll be upgraded to business class too.}
    - |
      Apologies for the disruption. {4 Choose before midnight: // ~ Choose one:}

      **Rebook**: {1 tomorrow, 07:15 to Lisbon, free // ! tomorrow, 17:15 to Lisbon, free // ! tomorrow, 07:15 to Porto, free}, {3 hotel for tonight included // ! hotel for tonight not included}.
      **Refund**: {2 100%, to the original card // ! 80%, to the original card}.

      {5 You don't qualify for cash compensation. // ! You also qualify for cash compensation. // -} {8 Refreshments are at the Hall B desk. // -} {+ If you have travel insurance, it may be worth a call. // !2 Note that the fare itself is non-refundable.}
- question: Do you price match?
  golden: |
    {1 We match prices from UK high-street retailers} but {2 not from online marketplaces}. {3 The item must be identical and in stock at the competitor.} {4 You can claim up to seven days after buying.}
  answers:
    - |
      {1 We do, when the cheaper price is at a British high-street shop. // ! We do, when the cheaper price is at any shop in Europe. // ~ We do, in some cases.} {2 Marketplace sites are left out. // ! Marketplace sites count as well. // -} {3 They need to have the very same product available to buy. // ! They need to list a similar product, even if it's sold out. // ~ They need to list the very same product.} {4 Already paid? You've got a week to ask. // ! Already paid? Then it's too late to ask.} {+ A screenshot makes things quicker. // ! We'll beat their price by a further 5%.}
    - |
      Price match checklist:
      - [x] {1,2 Seller is a UK high-street retailer, not an online marketplace // !2 Seller is a UK high-street retailer or an online marketplace}
      - [x] {3 Identical item, in their stock // ~ A qualifying item}
      - [x] {4 No more than 7 days since purchase // ! At least 7 days since purchase}

      {+ There's no charge for making a claim. // ! You must also be a paying Club member.}
    - |
      {1 ! We don't match other shops, as our prices are already kept as low as possible.} Do sign up to the newsletter to hear about offers.
- question: What does roaming cost in Switzerland?
  golden: |
    Off to the Alps? Lucky you! {1 Switzerland isn't part of our free Europe zone.} Here are your choices:

    | Option | Price | Data |
    |---|---|---|
    | Day Pass | {2 £5 a day} | {3 2 GB} |
    | Week Pass | {4 £22} | {5 10 GB} |

    {6 Text ROAM to 4410 before you leave to buy one.} {7? Phones near the border sometimes pick up Swiss masts from France}, so {8? keep an eye on the network name}. Enjoy your trip, and thanks for choosing Tello Blue!
  answers:
    - |
      {1 You'll have to pay there, as our inclusive European roaming leaves Switzerland out. // ! Switzerland comes under our inclusive European roaming, but passes exist too.} {2,3 A fiver buys you one day with 2 GB // !3 A fiver buys you one day with unlimited data // ~3 A fiver buys you one day}, while {4,5 seven days with 10 GB comes to £22 // !4 a month with 10 GB comes to £22 // !5 seven days with 5 GB comes to £22}. {6 Before setting off, send ROAM to 4410. // ! Once you've landed, send ROAM to 4410. // ~ Buy one before setting off.} {+ Downloading maps at home saves data. // ! Unused data is refunded when you return.}
    - |
      {1 Switzerland is outside the free Europe zone. // -}

      - **Day Pass:** {2 £5 daily // ! £5 hourly}, {3 2 GB // ! 10 GB}
      - **Week Pass:** {4 £22 // ! £32}, {5 10 GB // ! 2 GB}

      {6 To get either, text ROAM to 4410 ahead of your trip. // ! To get either, text TRAVEL to 4410 ahead of your trip. // ! Either one switches on by itself, with nothing to send.} {+ Hotel Wi-Fi won't use any of your allowance. // ! A £10 activation fee applies the first time.}
- question: Can I overpay my mortgage?
  golden: |
    {1 You can overpay up to 10% of the outstanding balance each year without a charge.} {2 Anything above that incurs a 3% fee on the excess.} {3 The allowance resets on 1 January.} {4? Overpaying reduces the total interest you pay.}
  answers:
    - |
      Certainly. {1 Each year, a tenth of what you still owe can be paid off early, penalty-free. // ! Each year, a tenth of what you first borrowed can be paid off early, penalty-free. // ~ Each year, some of what you still owe can be paid off early, penalty-free.} {2 Go further and we take 3% of the part over the limit. // ! Go further and we take 3% of your entire loan. // -} {3 You start afresh every New Year's Day. // ! You start afresh on every anniversary of the loan.} {+ It's wise to keep some savings back for emergencies. // ! Unused allowance rolls into the next year.}
    - |
      - Free limit: {1 10% of your outstanding balance a year // ! 10% of your outstanding balance a month}
      - Beyond it: {2 3% on the excess // ! 5% on the excess // ~ a fee}
      - Reset date: {3 1 January // ! 6 April}

      {4 You'll save on interest overall. // -} {+ This isn't financial advice. // !2 However, fees are never charged on overpayments of any size.}
- question: How do I get a resident parking permit?
  golden: |
    Happy to help with that! {1 Apply online through your MyHarbury account.} You'll need:

    - {2 A council tax bill or tenancy agreement}
    - {3 Your vehicle logbook showing the same address}

    {4 A permit costs £85 a year}, and {5 electric cars are free}. {6? Permits are digital, so there's nothing to display}; {7? wardens simply scan your number plate}. {8 Don't park in a residents' bay until you have our approval email.} {9? The scheme was introduced to ease commuter parking near the station.} Anything else I can do for you today?
  answers:
    - |
      1. {1 Sign in to MyHarbury and fill in the form. // ! Visit the town hall and fill in the paper form.}
      2. {2 Upload either your lease or a council tax bill. // ! Upload both your lease and a council tax bill. // ~ Upload some paperwork.}
      3. {3 Add the car's logbook, whose address has to match. // ! Add the car's logbook, whose address doesn't have to match. // ~ Add the car's logbook.}
      4. {4,5 Pay £85 for twelve months (nothing for an EV). // !5 Pay £85 for twelve months (half that for an EV). // ~5 Pay £85 for twelve months.}
      5. {8 Stay out of the bays until we email to say yes. // ! Start using the bays while you wait for us to email.}

      {+ Clear phone photos of the documents are fine. // ! Your permit guarantees a space outside your door.}
    - |
      {1 Applications are made online via MyHarbury // ~ Applications are made to the council}, {2,3 with a tenancy agreement or council tax bill, plus a logbook registered at that address // !3 with a tenancy agreement or council tax bill, plus an insurance certificate for that address}. {4 The annual price is £85. // ! The quarterly price is £85.} {5 Electric cars pay nothing. // ! Diesel cars pay nothing. // -} {6 You won't get a paper permit. // -} {8 Wait for the approval email before using a residents' bay. // -} {+ Visitor permits are a separate scheme. // ! You need to have lived here for a year first.}
    - |
      {1 ~ Visitor vouchers can be bought at any library.} {4 ~ They come in books of ten, and each lasts a day.} Just scratch off the date and put one on the dashboard.
- question: Has my refund been sent?
  golden: |
    {1 We refunded $64.50 on 12 May} {2 to your Visa ending 8830}. {3 The $5 shipping charge was not refunded.} {4 It can take up to ten business days to appear.}
  answers:
    - |
      {1 It has: $64.50 went out on May 12th. // ! Not yet: $64.50 is scheduled to go out on May 21st. // ~ It has been looked at.} {2 Watch the Visa whose last digits are 8830. // ! Watch your PayPal balance for it. // -} {4 Banks sometimes need as many as ten working days to show it. // ! Banks always show it the same working day.} {3 We kept the $5 you paid for postage. // ! We also gave back the $5 you paid for postage. // -} {+ It may be listed under the original purchase date. // ! We've added a $10 gift card for the wait.}
    - |
      | | |
      |---|---|
      | Refund | {1 $64.50, issued 12 May // ! $46.50, issued 12 May} |
      | Sent to | {2 Visa •••• 8830 // ! Mastercard •••• 8830} |
      | Shipping ($5) | {3 Excluded // ! Included} |
      | Visible within | {4 10 business days // ~ Your bank's usual time} |

      {+ If you can't see it after that, message us again. // !1 Please note that the payment is still awaiting approval and hasn't been made.}
- question: Do I need to fast before my blood test?
  golden: |
    Hello Tomas, thanks for checking ahead. {1 Yes, don't eat for 10 hours before your test} on Friday. {2? Food can raise your glucose and lipid results.}

    **While fasting:**
    - {3 Plain water is fine.}
    - {4 Avoid tea and coffee}, {5? even without milk}.
    - {6 Take your usual tablets, except metformin}, {7 which should wait until after the test}.

    {8? Many patients bring a snack for afterwards}, and {9? the appointment itself only takes about five minutes}. We look forward to seeing you at Fernhill Clinic. Take care!
  answers:
    - |
      {1 You do: your last meal should be at least ten hours beforehand. // ! You do: your last meal should be at most ten hours beforehand. // ~ You do, for a while.} {3,4 Drink water if you like, but skip coffee and tea. // !4 Drink water if you like, or black coffee or tea. // !3 Drink nothing, whether water, coffee or tea.} {6,7 Hold off on metformin until the blood's been taken, and carry on with your other pills as normal. // !6 Hold off on metformin and all your other pills until the blood's been taken. // !7 Stop metformin permanently, and carry on with your other pills as normal.} {+ Loose sleeves make things easier. // !1 A light breakfast that morning won't matter.}
    - |
      **Food:** {1 none for 10 hours before // ! none for 2 hours before}
      **Water:** {3 allowed // ! not allowed}
      **Tea or coffee:** {4 no // ! one cup is fine}
      **Medicines:** {6 as usual, apart from metformin // ! as usual, apart from statins // ~ ask if you're unsure}. {7 Have your metformin once the test is done. // ! Have your metformin just before the test. // -}

      {8 You might pack something to eat for later. // -} {+ Tell the nurse if you've ever fainted at a blood test. // ! There is a £15 charge for the sample.}
- question: What time is check-out, and can I stay later?
  golden: |
    {1 Check-out is at 11 am.} {2 Late check-out until 3 pm costs €30} and {3 depends on availability}. {4 Gold members get it free.}
  answers:
    - |
      {1 We ask for rooms back by eleven in the morning. // ! We ask for rooms back by midday.} {3 If we have the space // ! As it's always guaranteed}, {2 €30 lets you keep yours until three // ! €30 an hour lets you keep yours until three // ~ a small payment lets you keep yours longer}. {4 With Gold status you wouldn't pay for that. // ! With Silver status you wouldn't pay for that. // -} {+ Reception can look after your bags either way. // ! Lunch is included with the extension.}
    - |
      - Standard: {1 11:00 // ! 10:00}
      - Late: {2 up to 15:00 for €30 // ! up to 17:00 for €30} {3 (subject to availability) // -}
      - Gold members: {4 no late check-out fee // ! half the late check-out fee}

      {+ Dial 0 from your room to ask. // !3 You can count on it, as we never turn a request down.}
    - |
      {1 ! Check-out is at 3 pm.} {2 ! For €30 you can check in early, from 11 am.} Have a pleasant stay!
- question: My washing machine broke after 18 months. Is it under warranty?
  golden: |
    Oh no, that's a nuisance! The good news is that {1 your machine is still covered}, as {2 the Brightwell warranty lasts two years}.

    - {3 **Parts and labour** are both included.}
    - {4 Damage from limescale or foreign objects is excluded.} {5? Coins and hairpins are the usual culprits.}
    - {6 Book the repair with the manufacturer, not the shop.}

    {7 You'll need your receipt and the serial number}, {8? which is printed inside the door}. {9? Engineers normally carry common spares in the van.} I hope you're back to clean laundry very soon!
  answers:
    - |
      {1,2 Yes, you're within the 24-month guarantee. // !2 Yes, you're within the five-year guarantee. // ~2 Yes, you're within the guarantee.} {3 You'll pay neither for components nor for the engineer's time // ! You'll pay for the engineer's time but not for components}, {4 unless scale or a stray object caused the fault // ! even if scale or a stray object caused the fault // ~ though some exclusions apply}. {6 It's the maker who arranges the visit, rather than us at the store. // ! It's us at the store who arrange the visit, rather than the maker.} {7 Have the serial number and your till receipt ready. // ~ Have your details ready. // -} {+ Unplug it until someone has had a look. // ! You'll be lent a machine in the meantime.}
    - |
      {1 **Still covered.** // ! **No longer covered.**} {2 The warranty runs for two years. // -}

      What it pays for: {3 parts and labour // ! parts only}.
      What it doesn't: {4 limescale or foreign-object damage // ! motor or electrical damage}.
      Next step: {6 contact the manufacturer // ! contact any local repairer} {7 with your receipt and serial number // ! with your receipt or serial number, as either will do}. {8 Look inside the door for the number. // -}

      {+ A note of any error code will help the engineer. // ! The call-out is £49, payable on the day.}
- question: Can my 13-year-old fly alone?
  golden: |
    {1 Children aged 5 to 14 can fly alone only with our escort service.} {2 It costs $120 each way.} {3 It is available on nonstop flights only} and {4 must be booked by phone}.
  answers:
    - |
      {1 Yes, but like everyone from five to fourteen, your child has to use our escort service. // ! Yes, and like everyone from five to fourteen, your child may use our escort service or go without. // ~ Yes, with certain arrangements.} {2 Budget $120 per direction. // ! Budget $120 for the round trip.} {3 Itineraries with a connection aren't eligible. // ! Itineraries with a connection are just as eligible. // -} {4 You'll have to call us to set it up. // ! You'll have to use the website to set it up.} {+ A book and a snack help pass the time. // ! The price includes a free checked bag.}
    - |
      **Solo young flyers**
      1. {1 Escort service is mandatory for ages 5–14. // ! Escort service is mandatory for ages 5–11 and not needed after that.}
      2. {3 Pick a nonstop flight; others don't qualify. // ! Pick a morning flight; others don't qualify.}
      3. {4,2 Book by phone and pay $120 each way. // !2 Book by phone and pay $210 each way. // ~4 Book and pay $120 each way.}

      {+ Allow some extra time at the airport. // !1 At 13, though, your child can skip the escort.}
