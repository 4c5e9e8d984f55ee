- question: My suitcase didn't arrive. What now?
  golden: |
    I'm so sorry your bag hasn't turned up. Here's what to do:

    1. {1 Report it at the baggage desk before leaving the airport.}
    2. {2 Keep receipts for essentials}; {3 we repay up to $75 a day for five days}.
    3. {4 Send your claim within 21 days.}

    {5 We'll deliver the bag to you free once it's found.} {6? Most bags are traced within two days}, and {7? usually they've simply missed a connection}. {8? Toiletries and a change of clothes are typical essentials.} Thanks for bearing with us at Meridian Air.
  answers:
    - |
      {1 Don't head out of the terminal until you've told the baggage desk. // ! Head home first and tell the baggage desk by email. // ~ Let somebody know.} {2,3 Buy what you need and save the receipts, as we'll cover as much as $75 daily for five days. // !3 Buy what you need and save the receipts, as we'll cover as much as $75 daily until it turns up, however long that is. // !2 Buy what you need, no receipts required, as we'll cover as much as $75 daily for five days.} {4 You have three weeks to claim. // ! You have three days to claim. // -} {5 When it surfaces, we'll bring it over at our expense. // ! When it surfaces, you'll have to fetch it from the airport.} {+ A photo of the case helps us spot it. // ! Your ticket will be refunded as well.}
    - |
      **Right now:** {1 file a report at the baggage desk, before you leave // ! file a report with airport police, before you leave}.

      **While you wait:** {3 essentials are reimbursed up to $75/day, 5 days max // ! essentials are reimbursed up to $175/day, 5 days max // ~ some essentials are reimbursed}. {2 Hang on to the receipts. // -}

      **Afterwards:** {4 claim within 21 days // ~ claim promptly}. {5 Delivery of the bag is free. // ! Delivery of the bag is $25.}

      {6 Most are located in a couple of days. // -} {+ Don't throw away your bag tag. // ! Only checked-in-online passengers may claim.}
- question: How do I get a repeat prescription?
  golden: |
    {1 Request repeats in the Willow Surgery app or drop the slip in our postbox.} {2 We don't take requests by phone.} {3 Allow three working days.} {4 The prescription goes straight to your nominated pharmacy.}
  answers:
    - |
      {1 There are two ways: our app, or leaving your paper slip in the surgery's letterbox. // ! There are two ways: our website chat, or faxing your paper slip to the surgery. // ~ There are a couple of ways to ask.} {2 Ringing us won't work for this. // ! Ringing us works too. // -} {3,4 Three business days later it'll be with the chemist you've chosen. // !4 Three business days later it'll be at our reception for you to pick up. // !3 Three hours later it'll be with the chemist you've chosen.} {+ Try to order while you still have a week's supply. // ! Each request has a £2 handling charge.}
    - |
      - Order: {1 Willow Surgery app, or slip in the postbox // ~ via the surgery}
      - By phone: {2 not accepted // ! accepted after 10 am}
      - Wait: {3 3 working days // ! 8 working days}
      - Sent to: {4 your nominated pharmacy // ! your home address}

      {+ If you've already run out, speak to a pharmacist today. // ! You need to see a GP before every repeat.}
    - |
      {1,2 !2 Just phone reception, or use the Willow Surgery app or our postbox.} {3 ! It'll be ready the same afternoon} {4 at your nominated pharmacy}.
- question: I'm moving house. What do I do about my water account?
  golden: |
    Congratulations on the move! There are just a few things to do:

    - {1 Tell us at least five days before you move.}
    - {2 Take a meter reading on moving day.} {3? The meter is usually under a small cover in the pavement.}
    - {4 Give us a forwarding address.}

    {5 We'll send a final bill within two weeks}, and {6 any credit is paid back to your bank}. {7 **Leave your Direct Debit running** until that bill is settled.} {8? Summer is our busiest time for moves.} Best wishes in your new home, from all of us at Severn Vale Water!
  answers:
    - |
      {1 We need five days' warning or more. // ! Let us know within five days of having moved. // ~ We need some warning.} {2,4 On the day itself, note what the meter says, and tell us where to send your post. // !2 A month beforehand, note what the meter says, and tell us where to send your post. // ~4 On the day itself, note what the meter says.} {5 Your closing statement follows inside a fortnight. // ! Your closing statement follows in about two months.} {6 If you've overpaid, the money returns to your bank account. // ! If you've overpaid, the money passes to the next occupier. // -} {7 Don't stop the Direct Debit before that's been paid. // ! Stop the Direct Debit as soon as you hand over the keys.} {+ A photo of the dial is handy evidence. // ! Closing the account costs £18.}
    - |
      **You**
      1. {1 Notify us 5+ days before moving // ! Notify us 15+ days before moving}
      2. {2 Read the meter on moving day // ! Have our engineer read the meter on moving day}
      3. {4 Supply a forwarding address // ! Supply the new owner's bank details}
      4. {7 Keep the Direct Debit until the final bill is settled // ~ Think about your Direct Debit}

      **We**
      1. {5 Issue the final bill within 2 weeks // ~ Issue the final bill}
      2. {6 Refund any credit to your bank // ! Refund any credit by cheque}

      {+ Your new home may have a different supplier. // ! Your first month at the new address is free.}
- question: The vase arrived broken. Can I get another?
  golden: |
    {1 We'll send a free replacement} {2 once you email a photo of the damage}. {3 Do this within 48 hours of delivery.} {4 You don't need to return the broken vase.}
  answers:
    - |
      Oh dear, sorry about that! {1,2 Email us a picture of the pieces and a new one will be on its way at no charge. // !1 Email us a picture of the pieces and a new one will be on its way at half price. // ~2 A new one can be on its way at no charge.} {3 We need to hear within two days of it reaching you. // ! We need to hear within two weeks of it reaching you. // -} {4 The damaged one can go straight in the bin afterwards. // ! The damaged one has to be posted back to us afterwards.} {+ Mind your fingers on the sharp edges. // ! We'll refund the purchase price on top.}
    - |
      {1 Yes, we'll replace it for free. // ! We can't replace it, but we'll give you store credit. // ~ We'll see what we can do.}

      - Needed: {2 a photo of the damage, by email // ! a damage report from the courier, by post}
      - When: {3 within 48 hours of delivery // ! within 48 hours of ordering}
      - Return: {4 not necessary // ! necessary}

      {+ Put your order number in the subject line. // ! You'll just cover the £4.95 postage.}
- question: What's the cancellation policy for my cabin booking?
  golden: |
    Hi Marta! For your stay at **Loch Ardle Cabins**, what you get back depends on timing:

    | You cancel | Refund |
    |---|---|
    | 30 or more days ahead | {1 Everything except the £40 booking fee} |
    | 7 to 29 days ahead | {2 Half} |
    | Under 7 days | {3 Nothing} |

    {4 Cancellations must be made in writing.} {5? As a small family business we find it hard to relet at short notice}, so {6? we always suggest travel insurance}. I do hope you can still make it. Warm wishes!
  answers:
    - |
      {1 Give us thirty days or more and you lose just the £40 booking fee. // ! Give us thirty days or more and you lose nothing, not even the £40 booking fee. // ~ Give us thirty days or more and you do best.} {2 Between 7 and 29 days out, we split the cost with you 50/50. // ! Between 7 and 29 days out, we return three quarters.} {3 In the final week, we keep the whole amount. // ! In the final week, we keep only the deposit. // -} {4 Please put it in writing, as that's the only way we accept. // ! Please phone, as that's the only way we accept.} {+ Quote your booking reference so we can find it. // ! You can also move your dates free at any point.}
    - |
      Refunds by notice given:
      - {1 30+ days: full, minus the £40 booking fee // ! 30+ days: the £40 booking fee only}
      - {2 7–29 days: 50% // ! 7–29 days: 0%}
      - {3 6 days or fewer: no refund // ! 6 days or fewer: 50%}

      {4 You have to cancel in writing. // ~ You have to tell us. // -} {6 Travel insurance is a good idea. // -} {+ I can work out your exact figure if you like. // !3 Last-minute cancellations are refunded in full too, if you ask.}
    - |
      {1 ! Cancel 30 or more days ahead and you get half back}; {2 ! from 7 to 29 days it's everything but the £40 booking fee}. {3 Under 7 days there's no refund.} {4 Cancel in writing.}
- question: Can I add my son to my car insurance?
  golden: |
    {1 You can add him as a named driver if he is at least 19} and {2 has held a full licence for a year}. {3 There is a £20 admin fee}, and {4 your premium may go up}. {5 He must not be the main driver of the car.}
  answers:
    - |
      {1,2 Yes, provided he's 19 or older and passed his test twelve months ago or more. // !2 Yes, provided he's 19 or older, even on a provisional licence. // !1 Yes, provided he's under 19 and passed his test twelve months ago or more.} {5 He can't be the one who uses the car most. // ! It's fine if he's the one who uses the car most. // -} {3,4 We charge £20 to make the change, and the policy could get dearer. // !4 We charge £20 to make the change, but the policy's price is fixed. // ~3 The policy could get dearer.} {+ Have his licence number to hand. // ! He'll earn his own no-claims bonus too.}
    - |
      **Conditions**
      - {1 Aged 19+ // ! Aged 25+}
      - {2 Full licence for a year // ~ Some driving experience}
      - {5 Not the car's main driver // ! Must be the car's main driver}

      **Cost**
      - {3 £20 admin fee // ! No admin fee}
      - {4 Possibly a higher premium // ! A guaranteed lower premium}

      {+ I can run a quote without changing anything. // ! He must also have a black box fitted.}
- question: My internet keeps dropping. Is there an outage?
  golden: |
    Thanks for your patience, Joel. I've checked your postcode and **{1 there is a known fault in your area}**. {2? Roadworks damaged a fibre cable on Mill Lane.}

    - {3 We expect it fixed by 6 pm tomorrow.}
    - {4 Please don't factory-reset your router}, {5? as that wipes your settings}.
    - {6 We've added 50 GB to your mobile plan for free} {7? so you can tether}.

    {8? About 400 homes are affected}, and {9? our engineers are already on site}. Sorry again for the bother, and thanks for being with Larkline.
  answers:
    - |
      {1 Yes, the trouble is on our network near you. // ! No, our network near you is running normally. // ~ Dropouts can have many causes.} {3 Service should be back by six tomorrow evening. // ! Service should be back by six this evening. // ~ Service should be back before long.} {6 Meanwhile your phone has an extra 50 GB, on the house. // ! Meanwhile your phone can have an extra 50 GB for £10. // -} {4 Resist the urge to restore the router to factory settings. // ! It's worth restoring the router to factory settings.} {+ You can follow progress on our status page. // ! This month's bill will be waived.}
    - |
      **Status:** {1 local fault confirmed // ! planned maintenance, no fault} {2 (cable damaged by roadworks) // -}
      **Estimated fix:** {3 tomorrow, 18:00 // ! tomorrow, 06:00}
      **Stopgap:** {6 50 GB of free mobile data, already added // ! 5 GB of free mobile data, already added // ! a free 4G hub, already posted, in place of extra data}
      **Avoid:** {4 a factory reset of the router // ~ fiddling too much}

      {+ Video streaming will use up mobile data fastest. // !3 Realistically, it won't be repaired until next week.}
- question: Do you deliver on Sundays?
  golden: |
    {1 We deliver on Sundays in Dublin and Cork only.} {2 Order by 2 pm on Saturday.} {3 It costs €7.95, whatever the order value.}
  answers:
    - |
      {1 We do if you live in Cork or Dublin, but nowhere else. // ! We do everywhere apart from Cork and Dublin. // ! We do if you live in Galway or Dublin, but nowhere else.} {2 The cut-off is two o'clock the afternoon before. // ! The cut-off is two o'clock on Friday afternoon. // -} {3 Big basket or small, you pay €7.95. // ! You pay €7.95, unless your basket tops €50. // ~ There's a flat charge.} {+ Weekday delivery covers the whole country. // ! You get to choose a one-hour slot for free.}
    - |
      Sunday delivery:
      * Areas: {1 Dublin and Cork // ~ selected cities}
      * Order by: {2 Saturday 14:00 // ! Saturday 22:00}
      * Price: {3 €7.95 on every order // ! €7.95 per item}

      {+ Enter your Eircode at checkout to see the options. // ! A €60 minimum spend applies.}
    - |
      {1 ! Our vans run Monday to Saturday, so there's no Sunday service anywhere.} Can I help you pick another day?
- question: How do I dispute a card payment I don't recognise?
  golden: |
    Let's get that sorted. {1? Shops sometimes appear under a parent company's name}, so {2? it's worth a quick search first}. If it's still unfamiliar:

    1. {3 Tap the payment in the app and choose **Report a problem**.}
    2. {4 We cancel your card and post a new one.}
    3. {5 You get a temporary refund by the next business day.}

    {6 You must report it within 120 days of the payment.} {7 If we find the payment was genuine, we take the refund back.} {8? Most cases close in about three weeks.} I'm here if you need anything else!
  answers:
    - |
      {3 Select the transaction in our app, then hit Report a problem // ! Select the transaction in our app, then hit Split the bill // ~ Flag it to us}, {6 no later than 120 days after it was made // ! no later than 20 days after it was made}. {4 Your existing card will stop working and a fresh one will come by mail. // ! Your existing card will carry on working, with no need for a fresh one. // -} {5,7 We'll credit you provisionally by the next working day, and reverse that should the charge prove legitimate. // !7 We'll credit you by the next working day, and it's yours to keep should the charge prove legitimate. // !5 We will credit you provisionally after a month, and reverse that should the charge prove legitimate.} {+ Ask anyone who shares the account, too. // ! Unsuccessful disputes cost $15.}
    - |
      {1,2 Search the name first, since merchants can bill under a parent firm. // -}

      | Step | Detail |
      |---|---|
      | Report | {3 App > the payment > Report a problem // ! In branch only} |
      | Time limit | {6 120 days from the payment // ! None} |
      | Your card | {4 Cancelled and replaced // ~ Reviewed} |
      | Temporary refund | {5 By the next business day // ! After three weeks} |
      | If it was genuine | {7 You repay the refund // ! The shop repays the refund} |

      {+ Remember to update any subscriptions afterwards. // ! You're liable for the first $50 regardless.}
- question: Is there a discount on council tax if I live alone?
  golden: |
    {1 If you are the only adult in the home, you get 25% off.} {2 Full-time students living with you are not counted.} {3 You have to apply; it is not automatic.} {4 Tell us within 21 days if another adult moves in.}
  answers:
    - |
      {1 Yes, a sole adult pays three quarters of the normal bill. // ! Yes, a sole adult pays a quarter of the normal bill. // ~ Yes, a sole adult pays less.} {2 Sharing with someone in full-time study won't spoil that. // ! Sharing with someone in full-time study rules you out. // -} {3 We only take it off once you've put in a claim. // ! We take it off without your having to put in a claim.} {4 Should a second adult join you, you've three weeks to let us know. // ! Should a second adult join you, let us know at the end of the tax year. // ~ Keep your details up to date.} {+ Your account number is on your latest bill. // ! We'll backdate it ten years as standard.}
    - |
      **Single person discount: {1 25% // ! 50%}**

      - {3 Application needed // ! Applied automatically}
      - {2 Full-time students are disregarded // ! Part-time workers are disregarded, but students count}
      - {4 Report another adult moving in within 21 days // ! Report another adult moving in 21 days beforehand}

      {+ People on low incomes can ask about other support. // ! It's limited to homes in bands A to C.}
