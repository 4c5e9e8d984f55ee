- question: Can I return boots I bought in the sale?
  golden: |
    {1 Sale items can be returned within 14 days of delivery.} {2 You receive store credit rather than a refund.} {3 The boots must be unworn and in their original box.}
  answers:
    - |
      {1 You have a fortnight from the day they arrive to send them back. // ! You have a fortnight from the day you order to send them back. // ~ You can send them back for a short while.} {3 We need them boxed as they came, with no wear. // ! We'll take them boxed or unboxed, and light wear is fine. // ~ We need them in the box they came in.} {2 We won't return the money itself, but you'll get a voucher to spend with us. // ! We won't fob you off with a voucher; the money goes back on your card. // -} {+ Trying them on over carpet helps keep the soles clean. // ! A £4 restocking charge comes off the total.}
    - |
      **Returning reduced footwear**
      - Deadline: {1 14 days after delivery // ! 40 days after delivery}
      - What you get: {2 store credit only // ! your choice of store credit or a refund}
      - Condition: {3 never worn, original box included // ~ acceptable to our warehouse team}

      {+ Full-price items have a longer window of 30 days. // !2 If you prefer cash, just say so on the form and we'll pay it out.}
    - |
      {1 ! Unfortunately everything in the sale is final, so the boots can't come back to us.} If they don't fit, a resale site may be your best bet.
- question: How much hand luggage can I take on a Basic fare?
  golden: |
    Hi, and thanks for flying Kestrel Air! Here's what applies on **Basic**:

    - {1 One under-seat bag is included}, {2 up to 40 x 30 x 20 cm}.
    - {3 An overhead cabin case costs €18 online} or {4 €45 at the gate}.
    - {5 Duty-free shopping doesn't count towards your allowance.}

    {6? Our lockers fill up quickly on summer routes}, and {7? a soft backpack is usually easiest to squeeze under the seat}. Let me know if you'd like a hand with anything else. Have a lovely trip!
  answers:
    - |
      {1,2 Your ticket covers a single bag that goes beneath the seat, no bigger than 40 x 30 x 20 cm. // !1 Your ticket covers two bags that go beneath the seat, each no bigger than 40 x 30 x 20 cm. // ~2 Your ticket covers a single small bag that goes beneath the seat.} {3,4 Want a case for the locker too? That's €18 on the website, rising to €45 if you leave it until boarding. // !4 Want a case for the locker too? That's €18 on the website, and the same if you leave it until boarding. // ~4 Want a case for the locker too? That's €18 on the website.} {5 Anything bought in duty free can come along on top of that. // ! Anything bought in duty free has to fit inside that allowance. // -} {+ Remember that liquids are limited to 100 ml at security. // ! Your case travels free on the flight home.}
    - |
      | Item | Basic fare |
      |---|---|
      | Under-seat bag | {1 1, free // ! 1, for a small fee} |
      | Its size | {2 40 x 30 x 20 cm max // ! 55 x 40 x 20 cm max} |
      | Overhead case, bought online | {3 €18 // ! Included} |
      | Overhead case, bought at the gate | {4 €45 // ~ Costs more} |
      | Duty-free purchases | {5 Not counted // ! Counted as your one bag} |

      {7 Soft rucksacks tend to fit best. // -} {+ Hold luggage is sold separately. // !3 Online, though, the overhead case is free of charge.}
- question: I've lost my debit card. What should I do?
  golden: |
    {1 Freeze the card in the app straight away.} {2 Then call 0345 600 2190 to cancel it.} {3 A replacement arrives within five working days} and {4 your PIN stays the same}.
  answers:
    - |
      Sorry to hear that.
      1. {1 Open the app now and lock the card. // ! Wait a day or two in case it turns up, then lock the card in the app. // ~ Take a look at the app.}
      2. {2 Ring us on 0345 600 2190 so we can stop it for good. // ! Ring us on 0345 600 2910 so we can stop it for good. // ~ Get in touch so we can stop it for good.}
      3. {3 Expect the new one in no more than five business days. // ! Expect the new one in no fewer than five business days.}

      {4 There's no new PIN to memorise. // ! A new PIN follows in a separate letter. // -} {+ It's worth scanning your recent payments for anything odd. // ! You must also file a police report before we can send it.}
    - |
      {1,2 First freeze it in the app, then phone 0345 600 2190 to have it cancelled. // !2 First freeze it in the app; that cancels it, so there's no need to phone. // ~1 Phone 0345 600 2190 to have it cancelled.} {3,4 Your next card will be with you inside five working days and works with your current PIN. // !3 Your next card will be with you inside five weeks and works with your current PIN. // !4 Your next card will be with you inside five working days but won't work with your current PIN.} {+ We will never ask for your full passcode on a call. // ! We'll credit £20 for the inconvenience.}
- question: Can I bring my dog to the hotel?
  golden: |
    We'd love to meet your dog! {1 Dogs up to 20 kg are welcome} {2 in our Garden Wing rooms} for {3 £25 per stay}.

    **House rules**
    - {4 Dogs can't be left alone in the room.}
    - {5 They're allowed in the bar but not in the restaurant.}

    {6? We put out a bed, a bowl and a few homemade biscuits}, and {7? the river path behind the hotel makes a lovely morning walk}. If there's anything else I can arrange for your visit to Alder House, just ask. See you both soon!
  answers:
    - |
      {1 Yes, provided he weighs no more than 20 kg. // ! Yes, whatever he weighs. // ~ Yes, provided he isn't too big.} {2 You'd be staying in the Garden Wing. // ! You'd be staying in the Tower Wing. // -} {3 We add a single £25 charge, however many nights you book. // ! We add a £25 charge for each night you book.} {4 Someone has to be with him whenever he's in the bedroom. // ! He can stay in the bedroom by himself while you're out. // -} {5 The restaurant is off limits to him, though he can join you in the bar. // ! The bar is off limits to him, though he can join you in the restaurant.} {+ There's a vet ten minutes away, should you need one. // ! A £100 damage deposit is taken at check-in.}
    - |
      Here's our pet policy:
      * {1,2 Garden Wing rooms take dogs of 20 kg or under // !2 All of our rooms take dogs of 20 kg or under // !1 Garden Wing rooms take dogs of 30 kg or under}
      * {3 £25 per stay // ! No charge // ~ A supplement applies}
      * {4 No leaving them unattended in the room // ~ Be considerate of other guests}
      * {5 Bar: yes. Restaurant: no. // ! Bar and restaurant: both fine.}

      {6 A bed, bowl and treats will be waiting. // -} {+ Do pack a towel for muddy paws. // ! Each stay includes a complimentary grooming session.}
    - |
      {1 ~ Assistance dogs are welcome at Alder House, as the law requires.} For questions about other animals, please ring reception.
- question: Where is my order 58213?
  golden: |
    {1 Order 58213 left our Leeds warehouse yesterday} {2 with ParcelFox}. {3 It is due on Thursday between 9 am and 1 pm.} {4 Someone must sign for it.}
  answers:
    - |
      Good news! {1,2 ParcelFox picked it up from our Leeds depot yesterday. // !2 SwiftPost picked it up from our Leeds depot yesterday. // !1 ParcelFox will pick it up from our Leeds depot tomorrow.} {3 Look out for it on Thursday, from nine in the morning until one. // ! Look out for it on Tuesday, from nine in the morning until one. // ~ Look out for it later this week.} {4 The driver can't hand it over without a signature. // ! The driver can leave it in the porch without a signature. // -} {+ The tracking link is in your dispatch email. // !3 Then again, it may be Saturday instead.}
    - |
      **Order 58213**
      Status: {1 shipped yesterday from Leeds // ! still being packed in Leeds}
      Carrier: {2 ParcelFox // ~ one of our delivery partners}
      ETA: {3 Thu 09:00–13:00 // ! Thu 13:00–21:00}
      Signature: {4 required // ! optional}

      {+ Tracking can take a few hours to update. // ! If it's late, the whole order is free.}
- question: What happens if I cancel my broadband early?
  golden: |
    Sorry to hear you're thinking of leaving Nimbus. {1 If you cancel during your minimum term, you pay half of the remaining monthly charges.} {2? For example, four months left at £30 would come to £60.}

    **Good to know:**
    1. {3 We need 30 days' notice.}
    2. {4 The router must come back within 21 days}, or {5 we charge £50 for it}.
    3. {6 There's no exit fee if you move somewhere we don't serve.}

    {7? Returned routers are refurbished for other customers.} Is there anything I can do to change your mind?
  answers:
    - |
      {1 Leaving before the contract is up costs 50% of what you'd still have paid. // ! Leaving before the contract is up costs 50% of what you've paid so far. // ~ Leaving before the contract is up comes at a cost.} {6 That's waived when your new home is outside our network. // ! That still applies when your new home is outside our network. // -} {3 Let us know 30 days ahead. // ! You can leave the same day you tell us.} {4,5 Send the router back inside three weeks to avoid a £50 bill. // !4 Send the router back inside three months to avoid a £50 bill. // ~5 Send the router back inside three weeks.} {+ Keep your proof of postage. // ! There's also a £35 disconnection charge.}
    - |
      - **Exit fee:** {1 half your remaining monthly charges // ! all your remaining monthly charges} {2 (£60 for four months at £30) // -}
      - **Notice:** {3 30 days // ! 60 days // ~ required}
      - **Router:** {4 return within 21 days // ! yours to keep for six months}; {5 £50 if you don't // ! £15 if you don't}
      - **Moving house:** {6 free to leave if we can't supply the new address // ! free to leave wherever you go}

      {+ Your end date is shown on page 1 of your bill. // !1 In practice nobody is charged for leaving early.}
- question: Does my home insurance cover a burst pipe?
  golden: |
    {1 Water damage from a burst pipe is covered}, {2 with a £350 excess}. {3 Repairing the pipe itself is not covered.} {4 Cover does not apply if the home was empty for more than 60 days in a row.}
  answers:
    - |
      {1,3 We'll pay for the harm the water does, but the plumber's bill for the pipe is yours. // !3 We'll pay for the harm the water does, and the plumber's bill for the pipe as well. // ~3 We'll pay for the harm the water does.} {2 You contribute the first £350. // ! We contribute the first £350. // -} {4 One catch: you can't claim if nobody lived there for over 60 consecutive days. // ! One catch: you can't claim if you've lived there for under 60 consecutive days. // ~ One catch: some occupancy rules apply.} {+ Turn off the stopcock and take photos before you clear up. // ! You must use our own plumber or the claim is void.}
    - |
      **Covered:** {1 damage caused by the escaping water // ! only damage caused by rainwater, not by pipes}, {2 less an excess of £350 // ! with no excess to pay // ~ less your excess}.

      **Not covered:**
      - {3 fixing the pipe // ! drying out the room, although fixing the pipe is paid for}
      - {4 homes left unoccupied for more than 60 days running // ! homes left unoccupied for more than a weekend}

      {+ Lagging your pipes makes a winter burst less likely. // ! Claiming will never affect your premium.}
    - |
      {1,3 !1 The policy pays nothing for soaked floors or ceilings, nor for mending the pipe.} {2 ~ An excess applies to other claims.} Sorry it isn't better news.
- question: When are my bins collected?
  golden: |
    Hello from Marlow Vale Council! I've looked up **14 Orchard Rise**:

    | Bin | Collection |
    |---|---|
    | Black (rubbish) | {1 Every other Monday} |
    | Blue (recycling) | {2 Every Wednesday} |
    | Brown (garden) | {3 First Friday of the month} |

    {4 Please put bins at the kerb by 6:30 am.} {5? Our crews start early to avoid the school traffic.} {6 After a bank holiday, collections run one day late.} {7? You can also print a calendar from our website.} Thanks for recycling, and have a great day!
  answers:
    - |
      {2 Recycling goes weekly, on Wednesdays // ! Recycling goes fortnightly, on Wednesdays}, {1 general waste fortnightly on a Monday // ! general waste weekly on a Monday}, and {3 garden cuttings on each month's first Friday // ! garden cuttings on each month's last Friday // ~ garden cuttings less often}. {4 Have them out on the roadside no later than half past six in the morning. // ! Have them out on the roadside no later than half past six in the evening. // -} {6 Bank holidays push everything back by a day. // ! Bank holidays bring everything forward by a day. // -} {+ Flattening boxes saves a lot of space. // ! Bins left out overnight incur a £40 fine.}
    - |
      For 14 Orchard Rise:
      - Black bin: {1 alternate Mondays // ! alternate Thursdays}
      - Blue bin: {2 each Wednesday // ~ midweek}
      - Brown bin: {3 monthly, first Friday // ! every Friday}

      {4,6 Kerbside by 6:30 am, please, and expect us a day later following a bank holiday. // !6 Kerbside by 6:30 am, please, and expect us as normal following a bank holiday. // ~4 Expect us a day later following a bank holiday.} {7 There's a printable calendar online. // -}
- question: How do I move my dental appointment?
  golden: |
    {1 You can reschedule through the patient portal or by phoning reception.} {2 Changes are free with at least 24 hours' notice.} {3 Later changes cost $40.}
  answers:
    - |
      No problem at all. {1 Either give the front desk a ring or pick a new slot in the portal. // ! Either send your dentist a text or pick a new slot by email. // ~ Just let us know.} {2,3 It costs nothing if you do it a full day or more beforehand; after that it's $40. // !3 It costs nothing if you do it a full day or more beforehand; after that you pay for the whole treatment. // !2 It costs nothing if you do it a full week or more beforehand; after that it's $40.} {+ Early slots tend to go first. // ! Each appointment can be moved just once.}
    - |
      **How:** {1 patient portal, or call reception // ! in person at reception only}

      **Cost:**
      - 24+ hours ahead: {2 $0 // ! $10}
      - Under 24 hours: {3 $40 // ! $14 // ~ a late fee}

      {+ Have your date of birth handy so we can find you quickly. // !3 That said, we don't charge for last-minute changes.}
- question: Why is my electricity bill so high this month?
  golden: |
    Thanks for getting in touch, Priya. I can see why that was a surprise! {1 Your March bill of £214 is based on an estimated reading}, because {2 your smart meter stopped sending data on 3 February}. {3? Estimates use last year's consumption for the same period.}

    **To put it right:**
    - {4 Submit a meter reading in the app by 28 March.}
    - {5 We'll then issue a corrected bill within 48 hours.}

    {6? Pressing 9 on the keypad shows the reading.} {7? Signal dropouts are fairly common in basements.} I hope that puts your mind at rest!
  answers:
    - |
      {2 We've heard nothing from your smart meter since 3 February // ! We've heard nothing from your smart meter since 3 December // ~ There's been a technical hitch}, and {1 the £214 for March is our best guess rather than measured use // ! the £214 for March is measured use rather than a guess}. {4 Pop the current figure into the app no later than 28 March // ! Pop the current figure into the app once 28 March has passed // ~ Pop the current figure into the app} and {5 a revised statement will follow inside two days // ! the difference will be sorted out at your annual review}. {+ It helps to photograph the display. // ! We'll also knock 10% off as an apology.}
    - |
      **Cause:** {1 The £214 March bill was estimated. // ! The £214 March bill reflects a price rise.} {2 Your smart meter stopped reporting on 3 February. // -} {3 We based it on the same period last year. // -}

      **Fix:**
      1. {6 Press 9 on the meter to see the reading. // ~ Find your meter.}
      2. {4 Enter the reading in the app by 28 March. // ! Post the reading to our office by 28 March.}
      3. {5 Get your corrected bill within 48 hours. // ! Get your corrected bill within 48 days. // ~ Wait to hear from us.}

      {+ You can ignore any digits after the decimal point. // ! Rebilling carries a £12 admin fee.}
