- question: How does the mattress trial work?
  golden: |
    {1 You have 100 nights from delivery to try the mattress.} {2 You must keep it for at least 30 nights before returning it.} {3 We collect it free and refund you in full.} {4 Stained mattresses can't be returned.}
  answers:
    - |
      {1,2 Sleep on it for thirty nights minimum; after that you can send it back until night 100, counted from arrival. // !2 Sleep on it as briefly as you like; you can send it back from day one until night 100, counted from arrival. // !1 Sleep on it for thirty nights minimum; after that you can send it back until night 200, counted from arrival.} {3 Pickup is on us, and every penny is returned. // ! Pickup is £40, and the rest is returned. // ~ We'll arrange the pickup.} {4 It has to be free of stains, though. // ! A few stains don't matter, though. // -} {+ A protector is a good idea. // ! You'll need the original packaging.}
    - |
      **Trial length:** {1 100 nights from delivery // ! 100 nights from ordering}
      **Earliest return:** {2 after 30 nights // ! after 60 nights // ~ after a settling-in period}
      **Return terms:** {3 free collection, full refund // ! free collection, exchange only}
      **Not eligible:** {4 stained mattresses // ! unwrapped mattresses}

      {+ Bodies often take a few weeks to adjust. // ! You keep the pillows as a gift.}
- question: What do I do after a car accident?
  golden: |
    First of all, I hope you're all right. {1 If anyone is hurt, call 999.} Then:

    - {2 Swap names and insurance details with the other driver.}
    - {3 Don't admit fault.}
    - {4 Photograph both cars.}
    - {5 Tell us within 48 hours}, {6 even if you don't plan to claim}.

    {7? It's natural to feel shaky}, and {8? details fade quickly, so a voice note can help}. {9? Our claims team is based in Cardiff.} We're with you every step of the way at Redwing Motor. Take care.
  answers:
    - |
      {1 Injuries come first: dial 999 if there are any. // ! Injuries can wait: dial us before 999 if there are any. // -} {2,4 Get the other motorist's name and insurer, give yours, and take pictures of the two vehicles. // !2 Keep your name and insurer from the other motorist, and take pictures of the two vehicles. // ~4 Get the other motorist's name and insurer, and give yours.} {3 Avoid saying you were to blame. // ! If you were to blame, say so on the spot.} {5,6 Claim or no claim, we need to know inside two days. // !6 We need to know inside two days, but only if you're claiming. // ~5 Claim or no claim, we need to know.} {+ Witnesses' numbers are useful as well. // ! Reporting it won't ever affect your premium.}
    - |
      1. {1 Call 999 if someone's injured. // ~ Stay calm.}
      2. {2 Exchange names and insurance details. // ! Exchange bank details and settle it privately.}
      3. {3 Do not accept blame. // ~ Be polite.}
      4. {4 Take photos of both cars. // ! Take photos of your own car only.}
      5. {5 Notify us within 48 hours // ! Notify us within 28 days}, {6 whether or not you're claiming // ! unless you aren't claiming}.

      {8 Record a voice note while it's fresh. // -} {+ Switch on your hazard lights. // ! We'll send a free taxi to take you home.}
    - |
      {2 ! Drive off before the other driver can take your details}, and {5,6 !6 let us know within 48 hours only if you want to claim}. {7 It's normal to feel shaken.}
- question: Can I order a vegan meal on my flight?
  golden: |
    {1 Vegan meals are available on flights longer than five hours.} {2 They are free.} {3 Order at least 24 hours before departure.} {4 If you change flights, you need to order again.}
  answers:
    - |
      {1 Yes, whenever you're in the air for over five hours. // ! Yes, whenever you're in the air for under five hours. // ~ Yes, on selected routes.} {2,3 It costs no extra, so long as we hear a full day ahead or earlier. // !2 It costs $9 extra, and we need to hear a full day ahead or earlier. // !3 It costs no extra, and you can simply ask the crew once on board.} {4 The request doesn't follow you to a different flight, so redo it if you rebook. // ! The request follows you to a different flight, so there's nothing to redo if you rebook. // -} {+ A snack of your own never hurts. // ! All our vegan dishes are guaranteed nut-free.}
    - |
      Vegan meal rules:
      - {1 Flights over 5 hours // ! Flights over 8 hours}
      - {2 No charge // ! Free in business class only}
      - {3 Order 24+ hours ahead // ! Order 72+ hours ahead // ~ Order in advance}
      - {4 Reorder after a flight change // ! Reorder after a seat change, but not a flight change}

      {+ Special meals are often served first. // !3 If you forget, you can order at the gate.}
- question: What happens if I miss a loan payment?
  golden: |
    Thanks for asking ahead of time; that's really sensible. Here's what happens:

    | When | What |
    |---|---|
    | After 3 days | {1 We try your Direct Debit again} |
    | After 10 days | {2 A £12 late fee is added} |
    | After 30 days | {3 We report it to credit agencies} |

    {4 Interest keeps building on the unpaid amount.} {5 If you contact us before the due date, we can defer one payment.} {6? Lots of people hit a bump now and then}, and {7? our advisers won't judge}. We're here whenever you need us.
  answers:
    - |
      {1 We make a second attempt to collect three days later. // ! We make no second attempt to collect. // -} {2 Ten days in, it costs you £12 // ! Ten days in, it costs you 12% // ~ After a while, there's a fee}, and {3 at the thirty-day mark it goes on your credit file // ! at the thirty-day mark we take you to court // ! it never goes on your credit file}. {4 All along, what's overdue goes on accruing interest. // ! All along, interest on what's overdue is frozen.} {5 Speak to us before it's due and one instalment can be put back. // ! Speak to us before it's due and one instalment can be written off. // ~ Speak to us if you're worried.} {+ Free debt advice is out there too. // ! Your rate also rises by two points.}
    - |
      - **Day 3:** {1 Direct Debit retried // ! £12 fee}
      - **Day 10:** {2 £12 late fee // ! Direct Debit retried, no fee}
      - **Day 30:** {3 credit agencies informed // ! your employer informed}

      {4 Interest continues on the arrears. // -} {5 We can defer a single payment if you get in touch ahead of the due date. // ! We can defer up to six payments if you get in touch ahead of the due date.} {7 Nobody here will judge you. // -} {+ A calendar reminder can help. // !3 Your credit record is unaffected in any case.}
- question: My broadband is slower than you promised. Can I leave?
  golden: |
    {1 Your guaranteed minimum speed is 55 Mbps.} {2 Report the problem and we have 30 days to fix it.} {3 If we can't, you may leave without an exit fee.} {4 The guarantee applies to the speed at the router, not over Wi-Fi.}
  answers:
    - |
      {2,3 Possibly. Tell us about it first, and if it's still wrong 30 days later you're free to go at no cost. // !3 Possibly. Tell us about it first, and if it's still wrong 30 days later you can go for half the exit fee. // !2 Possibly. You're free to go at no cost today, without giving us a chance to fix it.} {1 We promise you no less than 55 Mbps // ! We promise you no more than 55 Mbps // ~ We promise you a minimum speed}, {4 measured at the router rather than wirelessly // ! measured wirelessly rather than at the router}. {+ Try testing at a few different times of day. // ! You'll also get your last three bills refunded.}
    - |
      1. Check whether you're below {1 the guaranteed 55 Mbps // ! the guaranteed 35 Mbps}. {4 Only the speed at the router counts; Wi-Fi doesn't. // ! The Wi-Fi speed in any room counts. // -}
      2. {2 Report it, then allow us 30 days. // ! Report it, then allow us 90 days. // ~ Report it.}
      3. {3 Not fixed? Leave with no exit fee. // ! Not fixed? You get a discount but must stay.}

      {+ Pause big downloads while you test. // ! The engineer's visit costs £65.}
    - |
      {1 ! Our speeds are only estimates, with no guaranteed minimum}, so {3 ! the usual exit fee would apply if you left}. Moving the router somewhere central may help.
- question: How do I order a copy of a birth certificate?
  golden: |
    Hello from the Tavisham Register Office! {1 We can only supply certificates for births in this district.} {2 Order online with the full name and date of birth.}

    | Service | Cost | Posted |
    |---|---|---|
    | Standard | {3 £12.50} | {4 Within 15 working days} |
    | Priority | {5 £38.50} | {6 Next working day} |

    {7? Our registers go back to 1837}, and {8? family historians are among our most regular customers}. {9? The oldest volumes are still handwritten in ink.} Do let me know if there's anything else I can help you find!
  answers:
    - |
      {1 Provided the birth took place in our district // ! Wherever in the country the birth took place}, {2 you can apply on our website, giving the person's whole name and birth date // ! you can apply on our website, giving the person's passport number // ~ you can apply to us}. {3,4 For £12.50 it's sent in three working weeks at most. // !4 For £12.50 it's sent in three working days at most. // ~3 Normally it's sent in three working weeks at most.} {5,6 In a rush? £38.50 gets it in the mail the following business day. // !5 In a rush? £18.50 gets it in the mail the following business day. // !6 In a rush? £38.50 gets it hand-delivered within the hour.} {+ Check spellings carefully. // ! Extra copies are free.}
    - |
      {2 Order online; you'll need the full name and date of birth. // ! Order in person; you'll need the full name and date of birth.}

      - Standard: {3 £12.50 // ! £38.50}, {4 posted within 15 working days // ~ posted in turn}
      - Priority: {5 £38.50 // ! £12.50}, {6 posted next working day // ! posted within a week}

      {1 This is for births in Tavisham district only. // ! This is for people now living in Tavisham district only, wherever born. // -} {7 We hold records from 1837. // -} {+ Allow for time in the post as well. // ! A £10 search fee is added to each order.}
- question: You sent me the wrong size. What do I do?
  golden: |
    {1 We sent a size 8 instead of the size 10 you ordered.} {2 The right pair will be dispatched today.} {3 Return the wrong pair with the prepaid label within 21 days}, or {4 we will charge you for it}.
  answers:
    - |
      Our mistake, sorry! {1 You asked for a 10 and got an 8. // ! You asked for an 8 and got a 10. // -} {2 The correct shoes leave us today. // ! The correct shoes leave us once we have the others back. // ~ We'll get the correct shoes sorted.} {3,4 You've three weeks to post the others back using the label we've paid for; after that they'd be billed to you. // !3 You've three weeks to post the others back at your own expense; after that they'd be billed to you. // ~4 You've three weeks to post the others back using the label we've paid for.} {+ The box they came in is fine to reuse. // ! We've refunded 20% for the hassle.}
    - |
      {1 Size 8 went out in place of your size 10. // ~ There was a mix-up.}

      **Us:** {2 shipping the right pair today // ! shipping the right pair next week}.
      **You:** {3 send back the wrong pair within 21 days (label prepaid) // ! keep the wrong pair or donate it}.

      {4 Unreturned pairs are charged for. // ! Unreturned pairs aren't charged for. // -} {+ Ask for a receipt at the post office. // ! You'll need to pay delivery on the new pair.}
- question: Can I get a flu jab at your pharmacy?
  golden: |
    Yes, and it's a great time to get one! {1 It's free if you're 65 or over, or pregnant.} {2 Otherwise it costs £17.}

    - {3 Walk in on weekdays}; {4 Saturdays are by appointment}.
    - {5 We don't vaccinate under-18s.}
    - {6 If you have a fever, wait until you're better.}

    {7? A sore arm for a day or two is common}, and {8? a short-sleeved top makes things quicker}. {9? Our pharmacist, Mrs Chaudhry, has a famously gentle touch.} We look forward to seeing you at Linden Pharmacy. Stay well!
  answers:
    - |
      {5 Yes, if you're an adult. // ! Yes, at any age. // ~ Yes.} {1,2 Expectant mothers and anyone from 65 up pay nothing, and for the rest it's £17. // !1 Only those who are both pregnant and on benefits pay nothing, and for the rest it's £17. // ~2 Expectant mothers and anyone from 65 up pay nothing.} {3,4 Monday to Friday just turn up, but book if you want a Saturday. // !3 Monday to Friday you must book, and the same goes for a Saturday. // !4 Monday to Friday just turn up, and the same goes for a Saturday.} {6 Running a temperature? Put it off till you've recovered. // ! Running a temperature? Come along all the same. // -} {+ Tell the pharmacist about any allergies. // ! A free health check comes with it.}
    - |
      **Price**
      {1 Free: 65+ or pregnant // ! Free: 50+ or pregnant // ~ Free: eligible groups}
      {2 Everyone else: £17 // ! Everyone else: £27}

      **When**
      {3 Weekdays: walk-in // ! Weekdays: closed}
      {4 Saturday: appointment needed // ! Sunday: appointment needed}

      {5,6 We can't do under-18s, and anyone with a fever should wait until it's passed. // !5 We can't do over-80s but children are welcome, and anyone with a fever should wait until it's passed. // ~6 We can't do under-18s.} {7 Your arm may ache for a day or so. // -} {+ Protection takes a couple of weeks to build. // ! You need a GP's referral.}
- question: My prepayment meter has run out and the shops are closed.
  golden: |
    {1 Insert your key and press the blue button to get £10 of emergency credit.} {2 It is repaid from your next top-up.} {3 Your supply won't cut off between 6 pm and 9 am.}
  answers:
    - |
      {1 Put the key in, push the blue button, and you'll have £10 to tide you over. // ! Take the key out, push the red button, and you'll have £10 to tide you over. // ~ There's an emergency feature that can tide you over.} {2 It's a loan, taken back when you next add money. // ! It's a gift, so nothing's taken back when you next add money. // -} {3 From six in the evening to nine next morning, the power stays on regardless. // ! From nine in the morning to six in the evening, the power stays on regardless.} {+ If you're often running short, tell us. // ! Using it adds a £2 fee.}
    - |
      - **Emergency credit:** {1 £10 (key in, blue button) // ! £30 (key in, blue button) // ~ £10}
      - **Paying it back:** {2 from your next top-up // ! in weekly instalments over a year}
      - **No cut-offs:** {3 18:00–09:00 // ! 22:00–06:00 // ~ at certain hours}

      {+ Topping up a bit extra next time will leave you in credit. // !2 You won't have to pay any of it back.}
    - |
      {1 ~ You can top up at any shop showing the PayZone sign once they open.} {3 ! Until then, your supply will be cut overnight.} Sorry for the inconvenience.
- question: What's included in my all-inclusive package?
  golden: |
    Hi Delphine, not long now until Cala Serena! Your package includes:

    - {1 All meals at the buffet restaurant}
    - {2 Local drinks from 10 am to 11 pm}
    - {3 One à la carte dinner per stay}
    - {4 Kayaks and paddleboards}

    {5 Imported spirits and motorised water sports cost extra.} {6 A tourist tax of €3 per person per night is paid at the hotel.} {7? You'll get a wristband at check-in}, and {8? the sunsets from the beach bar are wonderful}. Have an amazing holiday!
  answers:
    - |
      {1,3 You can eat every meal at the buffet, and dine à la carte once during your holiday. // !3 You can eat every meal at the buffet, and dine à la carte once each day. // !1 You can eat breakfast, but no other meal, at the buffet, and dine à la carte once during your holiday.} {2 Locally made drinks are poured from ten in the morning till eleven at night. // ! Locally made drinks are poured round the clock.} {4,5 Paddleboarding and kayaking are covered, unlike anything with an engine or spirits from abroad. // !5 Paddleboarding and kayaking are covered, as are jet skis and spirits from abroad. // ~4 Water sports with an engine and spirits from abroad aren't covered.} {6 The hotel will collect €3 a night from each of you in tourist tax. // ! The €3 nightly tourist tax for each of you is already paid. // -} {+ Don't forget sun cream. // ! Airport transfers are thrown in as well.}
    - |
      **Included**
      {1 Buffet meals // ~ Some food}; {2 local drinks, 10:00–23:00 // ! premium drinks, 10:00–23:00}; {3 one à la carte dinner // ! three à la carte dinners}; {4 kayaks and paddleboards // ! golf and tennis}.

      **Extra**
      {5 Imported spirits and motorised water sports // ~ Imported spirits}; {6 tourist tax at the hotel, €3 pp per night // ! tourist tax at the hotel, €3 per room per stay}.

      {7 A wristband is issued on arrival. // -} {+ Reserve your special dinner early. // ! A 10% service charge is added at check-out.}
