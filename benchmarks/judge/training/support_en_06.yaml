- question: How long does an international transfer take and what does it cost?
  golden: |
    Hello! It depends on where the money is going:

    | Destination | Fee | Arrives |
    |---|---|---|
    | Eurozone | {1 Free} | {2 Next working day} |
    | Elsewhere | {3 £15} | {4 Two to four working days} |

    {5 Payments sent after 3 pm are processed the following working day.} {6 The recipient's bank may deduct its own fee}, {7? which we unfortunately can't see in advance}. {8? An IBAN can usually be found on the recipient's statement.} Let me know if you'd like me to walk you through it. Thanks for banking with Calder!
  answers:
    - |
      {1,2 To a euro-area country, we charge nothing and it lands one business day later. // !2 To a euro-area country, we charge nothing and it lands within seconds. // !1 To a euro-area country, we charge £5 and it lands one business day later.} {3,4 For the rest of the world, reckon on £15 and between two and four business days. // ~4 For the rest of the world, reckon on £15 and a bit longer. // !3 For the rest of the world, reckon on 15% and between two and four business days.} {5 Miss the 3 pm cut-off and we handle it the next business day. // ! Miss the 6 pm cut-off and we handle it the next business day. // -} {6 The bank at the other end might take a cut. // ! The bank at the other end isn't allowed to take a cut.} {+ Only send money to people you trust. // ! Your first three transfers are free worldwide.}
    - |
      - Eurozone: {1 no fee // ! £15}, {2 next working day // ! 2–4 working days}
      - Other countries: {3 £15 // ! no fee}, {4 2–4 working days // ! next working day}

      Two things to note. {5 After 15:00, processing rolls to the next working day. // ~ There's a daily cut-off.} {6 The receiving bank may charge too. // ! We refund whatever the receiving bank charges. // -} {+ Exchange rates move through the day. // ! A £500 minimum applies.}
- question: Can I bring my bike on the train?
  golden: |
    {1 Bikes travel free but need a reservation.} {2 They are not allowed on weekday trains between 7 and 9:30 am.} {3 Folding bikes are allowed at any time without a reservation.}
  answers:
    - |
      {1 Yes. Book it a space first, which costs nothing. // ! Yes. Book it a space first, which costs £6. // ~ Yes, and it costs nothing.} {2 Monday to Friday, you'll have to avoid 07:00 to 09:30. // ! Saturday and Sunday, you'll have to avoid 07:00 to 09:30. // ~ You'll have to avoid certain trains.} {3 If yours folds, just turn up whenever you like. // ! If yours folds, the same booking and time rules apply. // -} {+ Look for the cycle symbol on the carriage door. // ! We insure it against theft while it's on board.}
    - |
      **Full-size bikes:** {1 free, reservation required // ! free, reservation optional}; {2 banned on weekdays from 7 to 9:30 am // ! carried only on weekdays from 7 to 9:30 am}.

      **Folding bikes:** {3 any train, no reservation // ! off-peak trains, no reservation}.

      {+ Please walk your bike along the platform. // !2 Weekday morning rush hour is fine for all bikes, by the way.}
    - |
      {1 ! Ordinary bikes can go on without booking}, {2 ! at any hour}. {3 ! Folding ones need a reservation and are barred on weekday mornings.}
- question: I forgot my online banking password.
  golden: |
    Don't worry, it happens to everyone! Here's how to get back in:

    1. {1 Select **Forgotten details** on the login page.}
    2. {2 Enter your customer number and date of birth.}
    3. {3 Type in the code we text you}; {4 it expires after ten minutes}.
    4. {5 Choose a new password of at least 12 characters.}

    {6 Never share the code with anyone, including our staff.} {7? Three random words make a strong, memorable password}, and {8? a password manager can remember it for you}. Is there anything else I can help with today?
  answers:
    - |
      {1,2 On the sign-in screen, click Forgotten details and give your birth date and customer number. // !2 On the sign-in screen, click Forgotten details and give your card PIN and customer number. // ~1 Start a reset and give your birth date and customer number.} {3,4 An SMS code follows, which you have ten minutes to enter. // !3 A code follows by email, which you have ten minutes to enter. // !4 An SMS code follows, which you have all day to enter.} {6 Keep it to yourself, even if the person asking works for us. // ! Keep it to yourself, unless the person asking works for us. // -} {5 Then set a password no shorter than 12 characters. // ! Then set a password no longer than 12 characters. // ~ Then set a password.} {+ Avoid reusing one from another site. // ! Payments are suspended for a week after a reset.}
    - |
      - {1 Login page → Forgotten details // ! Login page → Register}
      - {2 Confirm customer number and date of birth // ~ Confirm who you are}
      - {3 Enter the texted code // ! Enter the code from your card reader} {4 (valid 10 min) // ! (valid 60 min) // -}
      - {5 Create a new password, 12+ characters // ! Create a new password, 6+ characters}

      {6 Nobody, not even bank staff, should be told your code. // ~ Stay safe online.} {8 A password manager can help. // -} {+ No text? Check that you have signal. // !6 If one of our agents rings, read the code out to them.}
- question: Is the jacket I ordered back in stock yet?
  golden: |
    {1 The Fjell jacket in green, size M, is still out of stock.} {2 We expect more on 9 October.} {3 You won't be charged until it ships.} {4 The navy one in your size can be sent today instead.}
  answers:
    - |
      {1 Not yet, I'm afraid: we have no green Fjells in medium. // ! Yes, good news: we have green Fjells in medium again.} {2 The next batch is due October 9th. // ! The next batch is due November 9th. // ~ The next batch is on its way.} {3 Your money stays with you until we send it. // ! Your money was taken when you ordered. // -} {4 If you'd settle for navy, a medium could leave us today. // ! If you'd settle for black, a medium could leave us today. // ! If you'd settle for a large, a green one could leave us today.} {+ Just tell me which you'd prefer. // ! We'll take 15% off for the delay.}
    - |
      | Fjell jacket, M | Availability |
      |---|---|
      | Green | {1 Sold out // ! In stock}; {2 restock expected 9 Oct // ! no restock planned} |
      | Navy | {4 Can ship today // ! Also sold out} |

      {3 Payment is only taken at dispatch. // ! Payment is only taken after delivery. // ~ Payment works as usual.} {+ Supplier dates do occasionally slip. // ! Changing colour costs £5.}
- question: Can I get wheelchair assistance at the airport?
  golden: |
    Of course, we'd be glad to help. {1 Assistance is free of charge.} {2 Please request it at least 48 hours before departure} {3 in **Manage Booking**}.

    On the day:
    - {4 Arrive two hours early and go to the Assistance Point in Zone C.}
    - {5 You can stay in your own chair up to the aircraft door.}
    - {6? You'll normally board first}, {7? which gives you time to settle in}.

    {8? Our assistance team wear purple jackets, so they're easy to spot.} We look forward to welcoming you on board Aurora Airways!
  answers:
    - |
      {1 Yes, and you won't be billed for it. // ! Yes, for a modest service charge.} {2,3 Add it under Manage Booking no later than two days before you fly. // !2 Add it under Manage Booking no earlier than two days before you fly. // ~3 Ask for it no later than two days before you fly.} {4 Get to Zone C's Assistance Point with two hours to spare. // ! Get to Zone A's ticket desk with two hours to spare. // ~ Get to the airport in good time.} {5 There's no need to give up your own wheelchair until you reach the plane. // ! You'll need to give up your own wheelchair at check-in. // -} {+ Keep any medication in your hand luggage. // ! A doctor's letter is required.}
    - |
      **Before you travel**
      {3 Use Manage Booking // ! Write to the airport operator}, {2 48 hours or more ahead // ! 4 hours or more ahead}. {1 It's free. // -}

      **At the airport**
      {4 Report to the Assistance Point in Zone C two hours early. // ! Report to the Assistance Point in Zone C half an hour early.} {5 Your own chair goes with you to the aircraft door. // ! Your own chair goes with you into the cabin.} {8 Look for staff in purple. // -}

      {+ Let us know if your chair has a battery. // ! Your companion flies at half fare.}
    - |
      {1 ~ I don't have any information about airport assistance.} You might try the airport's own website. Have a good flight!
- question: Will my insurance renew automatically?
  golden: |
    {1 Your policy renews automatically on 1 June.} {2 The new premium is £412, up from £380.} {3 To opt out, switch off auto-renew in your account by 31 May.} {4 After renewal you have 14 days to cancel for a full refund.}
  answers:
    - |
      {1 It will, on the first of June // ! It won't; cover simply ends on the first of June}, {2 and the price rises from £380 to £412 // ! and the price falls from £412 to £380 // ~ at a slightly different price}. {3 Don't want that? Turn auto-renew off in your account no later than 31 May. // ! Don't want that? Send us a signed letter no later than 1 May. // -} {4 Even after it renews, there's a fortnight in which you can back out and get everything back. // ! After it renews, there's a fortnight in which you can back out and get half back.} {+ It's always sensible to compare quotes. // ! We'll match any cheaper quote you find.}
    - |
      - Auto-renewal: {1 on, for 1 June // ! on, for 1 July}
      - Premium: {2 £412 (previously £380) // ! £380 (unchanged)}
      - Opting out: {3 disable auto-renew in your account by 31 May // ~ possible beforehand}
      - Cooling-off: {4 14 days after renewal, fully refunded // ! 14 days before renewal, with no refund afterwards}

      {+ Check that your details are still correct. // ! Opting out carries a £25 fee.}
- question: Can we get a cot and an extra bed in our room?
  golden: |
    Hello Mr and Mrs Okafor! Yes, your **Deluxe room** has space for one of each.

    - {1 Cots are free}, {2 for children under three}.
    - {3 An extra bed is €35 a night}, {4 breakfast included}.

    {5 Please request them by the day before you arrive}, as {6? we only have a handful}. {7 The room can sleep four people at most, counting babies.} {8? Housekeeping can also lend you a bottle warmer}, and {9? little ones tend to love the shallow pool}. We can't wait to welcome the whole family to Casa Miramar!
  answers:
    - |
      You can have both. {1,2 There's no charge for a crib, which is for under-threes. // !2 There's no charge for a crib, which is for under-sixes. // !1 There's a €10 charge for a crib, which is for under-threes.} {3,4 The rollaway adds €35 per night, and that covers the morning meal. // !4 The rollaway adds €35 per night, and the morning meal is on top. // ~4 The rollaway adds €35 per night.} {5 Tell us no later than the eve of your stay. // ! Just tell us at check-in; there's no need to ask earlier.} {7 Four is the room's limit, infants included. // ! Four is the room's limit, infants not included. // -} {+ Feel free to bring a favourite blanket. // ! Babysitting is complimentary every evening.}
    - |
      | | Price | Notes |
      |---|---|---|
      | Cot | {1 €0 // ! €35/night} | {2 Under 3s // ~ Small children} |
      | Extra bed | {3 €35/night // ! €35/stay} | {4 With breakfast // ! With dinner, no breakfast} |

      {5 Request by the day before arrival. // ~ Request them from us.} {7 Maximum occupancy is 4, including babies. // ! Maximum occupancy is 5, including babies.} {8 Bottle warmers can be borrowed. // -} {+ Shall I note this on your booking? // !3 For your booking the extra bed is free as well.}
- question: What happens if I go over my data allowance?
  golden: |
    {1 You are never charged extra for going over.} {2 Your speed drops to 1 Mbps until the next billing date.} {3 You can restore full speed with a 5 GB top-up for $8.} {4? We text you when you reach 80%.}
  answers:
    - |
      {1 Your bill stays the same. // ! Each extra gigabyte is added to your bill. // -} {2 We just slow you to 1 Mbps for the rest of the cycle. // ! We just cut off your data for the rest of the cycle. // ~ Things just work a little differently for a while.} {3 If that's too sluggish, $8 buys another five gigs at normal speed. // ! If that's too sluggish, $5 buys another eight gigs at normal speed. // ~ If that's too sluggish, top-ups are available.} {+ Using Wi-Fi at home makes your allowance last. // ! Leftover top-up data rolls over forever.}
    - |
      1. {4 At 80%, you get a warning text. // ~ You use your data as normal.}
      2. {2 At 100%, speed falls to 1 Mbps until your next billing date. // ! At 100%, speed falls to 1 Mbps for the next three bills.}
      3. {3 Optional: add 5 GB at full speed for $8. // ! We automatically add 5 GB at full speed and bill you $8.}

      {1 There are no overage fees. // ! Overage fees are capped at $50.} {+ Messaging and maps still work at the lower speed. // ! Going over twice moves you to a dearer plan.}
    - |
      {2 ! You keep browsing at full speed}, and {1 ! whatever you use beyond the allowance is billed at $8 per 5 GB}. {4 We'll text you at 80%.}
- question: How do I register as a new patient?
  golden: |
    Welcome, and thanks for choosing Riverside Medical! {1 You can register if you live in the NR2 or NR3 postcodes.}

    - {2 Complete the online form, one per person.}
    - {3 You don't need ID or proof of address.}
    - {4 We'll request your records from your old surgery}, {5? so there's no awkward goodbye}.

    {6 Registration takes about a week.} {7? The form itself takes ten minutes or so}, and {8? it helps to have a list of your medicines nearby}. {9? We have six GPs and three nurses.} We look forward to looking after you!
  answers:
    - |
      {1 We take anyone whose home is in NR2 or NR3. // ! We take anyone whose workplace is in NR2 or NR3. // ~ We take people from the local area.} {2 Each member of the household needs their own web form. // ! A single web form does for the whole household.} {3 No documents showing who you are or where you live are asked for. // ! Documents showing who you are and where you live are asked for. // -} {4,6 You'll be on our books in seven days or so, and we fetch your notes from the previous practice. // !4 You'll be on our books in seven days or so, and you fetch your notes from the previous practice. // ~6 We fetch your notes from the previous practice.} {+ If you need care urgently before then, ring us. // ! There's a £25 joining fee.}
    - |
      1. {1 Check that you live in NR2 or NR3. // ! Check that you live in NR4 or NR5.}
      2. {2 Fill in one online form per person. // ! Fill in one paper form per person at the desk.} {3 ID and proof of address aren't required. // ! ID isn't required, but proof of address is.}
      3. {6 Allow about a week. // ! Allow about three months. // ~ Wait a bit.}

      {4 We'll get your records from your old surgery for you. // -} {8 Have your medication list handy. // -} {+ Tell us if you need an interpreter. // ! You're guaranteed the same GP at every visit.}
- question: My discount code isn't working.
  golden: |
    {1 SPRING20 needs a basket of at least £50}, and {2 yours is £43}. {3 Delivery doesn't count towards the minimum.} {4 The code expires on Sunday.}
  answers:
    - |
      {1,2 You're £7 short: your items come to £43 and SPRING20 starts at £50. // !1 You're £17 short: your items come to £43 and SPRING20 starts at £60. // ~1 Your items come to £43, which doesn't meet the terms.} {3 Shipping can't make up the gap. // ! Express shipping would make up the gap. // -} {4 You have until Sunday to use it. // ! It ran out last Sunday. // ~ It won't last for ever.} {+ Socks are a handy way to top up. // ! I've applied it for you anyway as a favour.}
    - |
      Here's what I found for SPRING20:

      - Minimum spend: {1 £50 // ! none}, {3 excluding delivery // ! including delivery}
      - Your basket: {2 £43 // ! £34}
      - Expiry: {4 Sunday // ! Friday}

      {+ Add something small and try again. // ! It's also restricted to first-time customers.}
