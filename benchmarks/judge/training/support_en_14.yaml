- question: Can I add my partner to my current account?
  golden: |
    How lovely! Yes, {1 we can turn it into a joint account}, and {2 your account number stays the same}.

    - {3 You both need to visit a branch together.}
    - {4 Your partner should bring photo ID and proof of address.}

    **Worth knowing:** {5 each of you is liable for the whole overdraft}, and {6 either of you can withdraw without the other's consent}. {7? Many couples keep a personal account on the side}, {8? which is handy for birthday surprises}! Would you like me to find your nearest Ashgrove branch? Have a great day.
  answers:
    - |
      {1,2 Yes, it can become a shared account under the number you have now. // !2 Yes, it can become a shared account under a new number. // ~2 Yes, it can become a shared account.} {3 Come into a branch at the same time // ! Send your partner into a branch alone // ~ Get in touch}, {4 with picture ID and something confirming where your partner lives, both in their name // ! with your marriage certificate as the only document}. {5 We could ask either one of you to repay all of any overdraft. // ! We could ask each of you to repay only half of any overdraft. // -} {6 Neither needs the other's say-so to take money out. // ! Each needs the other's say-so to take money out.} {+ It's good to agree some ground rules first. // ! Joint accounts cost £5 a month.}
    - |
      {1 We can make it joint. // ! We can't convert it, so you'd have to open another.} {2 Same account number. // -}

      **To do**
      1. {3 Visit a branch together. // ! Apply separately in the app.}
      2. {4 Partner brings photo ID and proof of address. // ! Partner brings photo ID or proof of address. // ~ Partner brings documents.}

      **Risks**
      - {5 You're each liable for the full overdraft. // ! Only you are liable for the overdraft.}
      - {6 Either can withdraw alone. // ~ Trust matters.}

      {7 Lots of couples hold on to a personal account too. // -} {+ Branches are busiest at lunchtime. // ! Your overdraft limit will double.}
- question: When does online check-in open?
  golden: |
    {1 Online check-in opens 30 hours before departure} and {2 closes two hours before}. {3 Checking in at the airport costs €40.} {4 Passengers with infants must check in at the airport and pay no fee.}
  answers:
    - |
      {1,2 The window runs from 30 hours to 2 hours ahead of take-off. // !1 The window runs from 30 days to 2 hours ahead of take-off. // ~2 The window starts 30 hours ahead of take-off.} {3 Leave it for the desk and you'll be €40 poorer. // ! Leave it for the desk and it's still free. // -} {4 Travelling with a baby is the exception: you have to use the desk, and it's free. // ! Travelling with a baby is no exception: you have to check in online too. // ~ Travelling with a baby is a bit different.} {+ Save your boarding pass to your phone. // ! You must print your pass or pay €20.}
    - |
      Opens: {1 30 h before // ! 24 h before // ~ the day before or so}
      Closes: {2 2 h before // ! 45 min before}
      Airport check-in: {3 €40 // ! €14}
      With an infant: {4 airport only, no fee // ! airport only, usual fee // ! online only, no fee}

      {+ Have your passport details ready. // !2 You can still check in online at the gate.}
    - |
      {1 ! Online check-in opens two hours before departure} and {2 ! closes 30 minutes before}. {3 ! The airport desk is free for everyone.}
- question: Can I put my phone contract on hold while I'm abroad?
  golden: |
    {1 You can suspend your line for one to six months.} {2 It costs $10 a month, and you keep your number.} {3 Device payments continue during the suspension.} {4 The paused months are added to the end of your contract.}
  answers:
    - |
      {1 Yes, for anything from a month to half a year. // ! Yes, for anything from six months to a year. // ~ Yes, for a limited time.} {2 Ten dollars monthly holds your number for you. // ! Ten dollars monthly covers it, but you'll return to a new number. // ~ Your number is held for you.} {3 You'll go on paying off the handset. // ! You'll get a break from paying off the handset. // -} {4 Your agreement finishes later by however long you pause. // ! Your agreement finishes on the same date however long you pause.} {+ Remember that bank codes sent by text won't reach you. // ! Reconnecting costs $35.}
    - |
      **Line suspension**
      - Length: {1 1–6 months // ! 1–3 months}
      - Cost: {2 $10/month, number kept // ! free, number kept}
      - Device instalments: {3 still due // ! halved}
      - Contract: {4 extended by the paused months // ! shortened by the paused months // ~ adjusted}

      {+ A local SIM may be handy while you're away. // ! You'll need to show us your flight tickets.}
- question: My bin wasn't emptied today.
  golden: |
    Sorry about that! I've checked the crew's log for **3 Weaver's Court**. {1 Your recycling bin was left because it contained nappies}, {2? which can spoil a whole lorry load}.

    What to do:
    1. {3 Move the nappies to your black bin.}
    2. {4 Put the recycling out again on 22 May}; {5 we won't come back before then}.

    {6 Extra recycling can go beside the bin in a clear sack.} {7? It's a really common mix-up}, and {8? our website has an A to Z of what goes where}. Thanks for doing your bit!
  answers:
    - |
      {1 The crew spotted nappies among the recycling, so they passed it by. // ! The crew couldn't get past parked cars, so they passed it by. // ~ The crew logged a problem, so they passed it by.} {3 Those belong in the black bin, so please shift any over. // ! Any nappies belong in the brown bin, so please shift them over.} {4,5 There won't be a return trip; your next chance is May 22nd. // !5 There'll be a return trip tomorrow, and then the usual one on May 22nd. // ~4 There won't be a special return trip.} {6 If it overflows, leave the surplus alongside in a see-through bag. // ! If it overflows, leave the surplus alongside in a black bag. // -} {+ Rinsing tins keeps smells down while you wait. // ! A £60 penalty is on its way.}
    - |
      **Why:** {1 nappies in the recycling bin // ! glass in the recycling bin}
      **Fix:** {3 put the nappies in the black bin // ~ sort it out}
      **Next collection:** {4 22 May // ! 12 May}, {5 with no earlier visit // ! or sooner if you ask}
      **Overflow:** {6 clear sack next to the bin // ! not collected}

      {8 Our online A to Z shows what goes in which bin. // -} {+ Sorry for the nuisance. // ! We'll drop off a second bin free of charge.}
    - |
      {1 ! Our lorry broke down before reaching Weaver's Court.} {5 ! Leave the bin out and we'll be back within two days.} Apologies!
- question: Can someone else collect my prescription glasses?
  golden: |
    {1 Someone else can collect your glasses if they bring your order slip.} {2 The remaining £60 must be paid on collection.} {3 You can come in later for a free fitting.}
  answers:
    - |
      {1 Yes, just give them the order slip to show us. // ! Yes, just give them your passport to show us, rather than the slip. // ! No, we can only hand them to you.} {2 They'll have to settle the £60 still owing there and then. // ! There's nothing still owing for them to settle. // ~ There's a balance on the order.} {3 Drop by afterwards and we'll adjust the frames for nothing. // ! Drop by afterwards and we'll adjust the frames for £10. // -} {+ New lenses can take a few days to get used to. // ! We'll pop in a spare pair as a gift.}
    - |
      They can, with:
      - {1 your order slip // ~ the right paperwork}
      - {2 the £60 balance // ! the £160 balance}

      {3 A later fitting is free. // ! A later eye test is free, but fittings aren't.} {+ Pop in if they pinch or slip. // ! They must be a close relative.}
- question: Does my contents insurance cover my bike away from home?
  golden: |
    Hi Femi, good thing you checked! {1 Right now your bike is only covered at home.} {2 You can add Away From Home cover for £4.50 a month.}

    With the add-on:
    - {3 Bikes are insured up to £1,200.}
    - {4 It must be locked to a fixed object with a Gold-rated lock.}
    - {5 Racing isn't covered.}

    {6 Cover starts the day after you add it.} {7? Station racks are a favourite spot for thieves}, so {8? it's worth noting your frame number}. Shall I add it for you? Happy cycling!
  answers:
    - |
      {1 Not at present: protection stops once it leaves your property. // ! Yes, at present protection follows it wherever you ride.} {2,6 Another £4.50 monthly buys Away From Home, effective from the next day. // !6 Another £4.50 monthly buys Away From Home, effective straight away. // !2 Another £4.50 yearly buys Away From Home, effective from the next day.} {3 The most we'd pay is £1,200 // ! The least we'd pay is £1,200 // ~ There's a cap on what we'd pay}, {4 and only if it was secured to something immovable with a Gold-rated lock // ! whether or not it was secured // ~ and only if it was locked}. {5 Competing in races is excluded. // ! Commuting is excluded, though races are fine. // -} {+ Keep the receipt for your lock. // ! We'd lend you a bike while you claim.}
    - |
      **Now:** {1 home only // ~ standard cover}

      **Away From Home add-on**
      | | |
      |---|---|
      | Price | {2 £4.50/month // ! £14.50/month} |
      | Limit | {3 £1,200 // ! £2,100} |
      | Security | {4 Gold-rated lock, to a fixed object // ! Any lock, to a fixed object} |
      | Racing | {5 Excluded // ! Included} |
      | Starts | {6 The day after adding // ! 14 days after adding} |

      {8 Write down your frame number. // -} {+ A photo of the bike helps with claims. // ! The bike must be under three years old.}
- question: I booked through a travel site. Can you change my dates?
  golden: |
    {1 We can't change bookings made through another site.} {2 Contact TripNest, who took your booking.} {3 We do have rooms free on 12 to 14 July.} {4 I can still add requests such as a quiet room.}
  answers:
    - |
      {1,2 That has to go through TripNest, as our hands are tied on third-party reservations. // !1 I can do that here, or you can go through TripNest. // !2 That has to go through your card issuer, as our hands are tied on third-party reservations.} {3 If it helps, we aren't full on July 12–14. // ! Unfortunately, we're full on July 12–14. // -} {4 Preferences, like somewhere quiet, I can note myself. // ! Preferences, like somewhere quiet, I can't note either.} {+ Have their confirmation number ready. // ! They aren't allowed to charge you for it.}
    - |
      - Date change by us: {1 not possible // ! possible for £10}
      - Who to ask: {2 TripNest // ! StayFinder // ~ the relevant party}
      - 12–14 July: {3 rooms available // ! waiting list only}
      - Special requests: {4 I can add them // ! TripNest only}

      {+ Direct bookings can be changed with us, for future stays. // !1 I've gone ahead and moved your dates anyway.}
- question: How do I trade in my old laptop?
  golden: |
    Nice, let's turn it into something new! {1 Your 2021 AeroBook is quoted at $260}, {2 paid as a store gift card}. {3 The quote is good for 14 days.}

    1. {4 Back up your files and then erase the laptop.}
    2. {5 Ship it with our prepaid label}, {6 including the charger}.

    {7 If our inspection lowers the value, you can decline and get it back free.} {8? Laptops we can't resell are recycled for their metals}, and {9? we kept 40 tons out of landfill last year}. Thanks for choosing Voltmart!
  answers:
    - |
      {1,2,3 We're offering a $260 gift card for your AeroBook, and that stands for two weeks. // !2 We're offering $260 in cash for your AeroBook, and that stands for two weeks. // ~3 We're offering a $260 gift card for your AeroBook.} {4 Copy your data somewhere safe before wiping the machine. // ! Wipe the machine before copying your data somewhere safe. // ~ Get the machine ready.} {5,6 Then mail it, power adapter and all, using the label we pay for. // !6 Then mail it, minus the power adapter, using the label we pay for. // !5 Then mail it, power adapter and all, at your own expense.} {7 Should we mark it down on arrival, you may say no and we'll return it at our cost. // ! Should we mark it down on arrival, you must take the lower sum. // -} {+ Pad the box well. // ! You'll get an extra $50 if you buy today.}
    - |
      **Quote:** {1 $260 // ! $620}, {2 as a store gift card // ! by bank transfer}, {3 valid 14 days // ! valid 60 days}

      **Steps**
      - {4 Back up, then erase // ! Back up, and leave your data on it}
      - {6 Pack the charger too // ~ Pack it up}
      - {5 Send with the prepaid label // ! Bring it to a store, as we don't accept shipments}

      {7 Lower offer after inspection? Decline and it's returned free. // ! Lower offer after inspection? Decline and it's returned for $20.} {8 Unsellable ones get recycled. // -} {+ Sign out of your accounts as well. // ! The original receipt is required.}
    - |
      {8,9 Any laptop we can't sell on is recycled for its metals, which kept 40 tons out of landfill last year.} {1 ~ Trading in is a great way to get some value from your AeroBook.} Thanks for thinking of the planet!
- question: What are the visiting hours on the maternity ward?
  golden: |
    {1 Partners can visit at any time.} {2 Other visitors may come from 2 to 7 pm}, {3 two at a time}. {4 The only children allowed are the baby's siblings.}
  answers:
    - |
      {1 A partner is welcome day and night. // ! A partner is welcome until 9 pm. // -} {2,3 Everybody else can come between two and seven in the afternoon and evening, no more than two at once. // !3 Everybody else can come between two and seven in the afternoon and evening, in any number. // !2 Everybody else can come between nine and noon, no more than two at once.} {4 Kids can't come in unless they're the newborn's brothers or sisters. // ! Kids can come in unless they're the newborn's brothers or sisters. // ~ There are rules about kids.} {+ Please stay away if you have a cold. // ! Visitors park free.}
    - |
      | Who | When |
      |---|---|
      | Partners | {1 24 hours // ! 14:00–19:00} |
      | Others | {2 14:00–19:00 // ! 24 hours // ~ Set hours}, {3 max 2 at once // ! max 4 at once} |
      | Children | {4 Baby's siblings only // ! None at all} |

      {+ Use the hand gel on your way in. // ! Each visit must be booked 48 hours ahead.}
- question: Why hasn't my cashback been paid?
  golden: |
    Thanks for chasing this, Leila. I've had a look, and {1 your £75 switching reward is on hold} because {2 only one Direct Debit has moved over, and the offer needs two}.

    **The good news:**
    - {3 You've already met the £1,000 deposit condition.}
    - {4 You have until 30 September to add a second Direct Debit.}
    - {5 We'll pay within ten days after that.}

    {6 Standing orders don't count.} {7? A phone bill or gym membership is often the easiest to move}, and {8? it usually takes one call}. You're nearly there!
  answers:
    - |
      {1,2 We're holding the £75 because you're one Direct Debit short of the two required. // !2 We're holding the £75 because you're one Direct Debit short of the three required. // !1 We've cancelled the £75 for good because you're one Direct Debit short of the two required.} {3 The £1,000 pay-in is already ticked off. // ! The £1,000 pay-in is also still outstanding. // -} {4,5 Set up another by the end of September and the money follows in ten days or less. // !4 Set up another by the end of August and the money follows in ten days or less. // ~5 Set up another by the end of September and the money will follow.} {6 A standing order won't do instead. // ! A standing order will do instead.} {+ You can see your Direct Debits in the app. // ! Each one must be for £50 or more.}
    - |
      **£75 reward: {1 on hold // ! paid yesterday}**

      - Deposit £1,000: {3 done // ! not yet}
      - Two Direct Debits: {2 1 of 2 // ! 0 of 2 // ~ being checked} {6 (standing orders excluded) // -}

      {4 Add the second by 30 September. // ~ Add the second soon.} {5 Payment comes within 10 days of that. // ! Payment comes within 10 weeks of that.} {7 Your phone bill could be an easy one. // -} {+ Sorry this wasn't clearer. // ! We'll raise it to £100 for the delay.}
