- question: What won't your movers take?
  golden: |
    {1 We don't carry paint, gas cylinders or live animals.} {2 Petrol mowers are accepted if the tank is drained.} {3 Keep jewellery and cash with you, as they aren't insured in the van.} {4? Your council can dispose of old paint.}
  answers:
    - |
      {1 We don't carry paint, gas cylinders or live animals. // ~ We don't carry paint or live animals.} {2 Petrol mowers are fine if drained. // ~ Petrol mowers are fine.} {3 Keep jewellery and cash with you; they aren't insured in the van. // ! Pack jewellery and cash with the rest; they're insured in the van.} {+ Label boxes by room to speed things up. // !1 The barbecue can go on with its propane bottle still attached.} {+ Ask us about anything unusual. // ! Garden items carry a £20 surcharge.}
    - |
      - **Never:** {1 pets, bottled gas, tins of paint // ! pets and bottled gas, though tins of paint are fine}
      - **Only when emptied of fuel:** {2 petrol lawnmowers // ! gas cylinders}
      - **Carry yourself:** {3 money and jewellery, which our cover excludes // ~ anything you'd like to hand}

      {4 The council will deal with leftover paint. // -} {+ A friend might mind the pets for the day. // !1 The hamster can ride in the back if his cage is secure.} {+ Good luck with the move! // ! We'll pay to replace anything you have to leave.}
- question: What are the rules for visiting the maternity ward?
  golden: |
    Congratulations! Here's what to know:
    - {1 One birth partner may stay around the clock.}
    - {2 Other visitors come from 2 to 7 pm, two at a time.}
    - {3 No children, except the baby's siblings.}
    - {4 Stay away if you have a cough or fever.}

    {5? The ward is quietest on weekdays.} We look forward to seeing you!
  answers:
    - |
      - {1 One birth partner can stay around the clock. // ! One birth partner can stay until midnight.}
      - {2 Others visit from 2 to 7 pm, two at a time. // ~ Others visit from 2 to 7 pm.}
      - {3 No children except the baby's siblings. // ~ No children. // ! No children, including the baby's siblings.}
      - {4 Stay away with a cough or fever.}

      {+ Please use the hand gel at the door. // !3 The little cousins will love coming in for a cuddle.} {+ Keep voices low. // ! Partners get three free meals a day.}
    - |
      {4 Anyone coughing or running a temperature shouldn't come. // ! Anyone coughing or running a temperature should wear a mask when they come.} {1,2 Day and night access is for a single birth partner; everyone else has the afternoon slot, two till seven, in pairs at most. // !2 Day and night access is for a single birth partner; everyone else has the morning slot, eight till noon, in pairs at most.} {3 The newborn's brothers and sisters are the only kids allowed. // -} {+ Bigger families can take turns. // !2 All four grandparents can gather at the bedside together.} {+ A video call is a nice alternative. // ! Each visit has to be booked a day ahead.}
- question: How do I take a card payment refund at the register?
  golden: |
    {1 Scan the receipt and inspect the item first.} {2 If the amount is over $100, get a supervisor's code.} {3 Then refund to the card that was used.} {4 Finally, have the customer sign the slip.}
  answers:
    - |
      1. {1 Scan the receipt and inspect the item. // ~ Scan the receipt.}
      2. {2 For amounts over $100, get a supervisor's code. // ! For amounts under $100, get a supervisor's code.}
      3. {3 Refund to the card that was used. // ! Refund to any card they offer.}
      4. {4 Have the customer sign the slip. // ! Sign the slip for the customer.}

      {+ Thank them for their patience. // !3 If they'd rather have bills from the drawer, that's good service.} {+ Set the item aside afterwards. // ! Deduct $3 for processing.}
    - |
      {3 The money goes back on the original card}, {1 but not before you've looked the goods over and scanned the receipt. // ! and afterwards you look the goods over and scan the receipt.} {2 Above a hundred dollars, you need a supervisor's code before it goes through. // ~ Sometimes you need a supervisor's code.} {+ A $40 shirt you can handle yourself. // !2 A $250 coat you can handle yourself.} {4 The shopper's signature on the slip wraps it up. // -} {+ Ask a colleague if you get stuck. // ! Customers also get a 10% coupon for their trouble.}
    - |
      First {3 ! refund to the card that was used} and {4 have the customer sign the slip}. Then {1 ! scan the receipt and inspect the item}. Finally, {2 ! if it was over $100, get a supervisor's code}.
- question: Can I get compensation for my broadband outage?
  golden: |
    {1 You get £8 for each day without service after the first two working days.} {2 The count starts when you report the fault.} {3 Outages caused by your own equipment don't qualify.} {4 It is credited to your bill automatically.}
  answers:
    - |
      {1 You get £8 per day without service after the first two working days. // ~ You get £8 per day without service.} {2 The count starts when you report the fault. // ! The count starts when the fault begins.} {3 Outages caused by your own equipment don't qualify. // -} {4 It's credited to your bill automatically. // ! It's credited to your bill once you send a claim form.} {+ Sorry for the disruption. // ! We'll cover your lost earnings too.} {+ Our status page has updates. // !2 No need to tell us it's down, as the clock is already running.}
    - |
      Possibly:
      - {2 The clock runs from the moment you tell us.}
      - {1 Two working days pass unpaid, then each further day offline earns £8. // ! The first two working days earn £8 each, then further days offline are unpaid.}
      - {4 You needn't claim; we knock it off your bill. // ! You needn't claim; we post you a cheque.}
      - {3 There's nothing due if your own kit was to blame. // ~ Some cases are excluded.}

      {+ A phone hotspot may tide you over. // !3 If it turns out your own router died, you'll be paid just the same.} {+ Hold on to your fault reference. // ! Payments stop at £40.}
- question: How does on-call pay work?
  golden: |
    Here's the breakdown:

    | Item | Pay |
    |---|---|
    | Weeknight standby | {1 $40} |
    | Weekend day standby | {2 $100} |
    | Call-out | {3 Your hourly rate, minimum two hours} |

    {4 You must respond within 15 minutes} and {5 may not drink alcohol while on call}. {6? Rotas are published monthly.} Shout if you need more!
  answers:
    - |
      Standby pays {1 $40 per weeknight // ! $40 per week} and {2 $100 per weekend day. // ! $100 per weekend.} {3 Call-outs pay your hourly rate, with a two-hour minimum. // ~ Call-outs pay your hourly rate. // ! Call-outs pay your hourly rate, with a two-hour maximum.} {4 Respond within 15 minutes} and {5 don't drink alcohol on call.} {+ Keep your phone charged. // !5 A beer with dinner helps the quiet evenings pass.} {+ Log your times as you go. // ! You also get the next morning off.}
    - |
      **You receive:** {1,2 a hundred dollars for covering a Saturday or a Sunday, forty for a night in the week, // !1 a hundred dollars for covering a Saturday or a Sunday, nothing for a night in the week,} plus {3 normal wages when called out, never less than two hours' worth. // ! double wages when called out, never less than two hours' worth.}

      **We expect:** {4 an answer inside a quarter of an hour // ~ a prompt answer} and {5 no booze at all. // ! no more than two drinks.}

      {+ So a 20-minute fix pays two hours. // !3 So a 20-minute fix pays 20 minutes.} {+ Turn your ringer up at night. // !4 Pages that come at 3 am can wait until you wake.}
- question: How do I start the portable generator in a power cut?
  golden: |
    Glad to help! In this order:
    1. {1 Set it outdoors, at least 20 feet from the house.}
    2. {2 Add fuel while the engine is cold.}
    3. {3 Start it with nothing plugged in.}
    4. {4 After two minutes, connect appliances one at a time.}

    {5? The exhaust contains carbon monoxide.} Stay safe!
  answers:
    - |
      1. {1 Set it outdoors, at least 20 feet from the house. // ~ Set it outdoors.}
      2. {2 Fuel it while the engine is cold. // ! Fuel it while the engine is warm.}
      3. {3 Start it with nothing plugged in.}
      4. {4 After two minutes, connect appliances one at a time. // ! After two minutes, connect appliances all at once.}

      {+ Level ground is best. // !1 If it's raining, the garage makes a handy shelter for it.} {+ Check the oil as well. // !2 Top up the tank as it runs so the fridge never stops.}
    - |
      {1,2 Before firing it up, wheel it outside, no closer than 20 ft to your home, and fill the tank with the motor cold. // !1 Before firing it up, wheel it outside, no further than 20 ft from your home, and fill the tank with the motor cold.} {3 The sockets should be empty when you start it. // ! Your appliances should be connected when you start it.} {4 Add your devices singly once it's had two minutes to warm up. // ~ Add your devices when ready.} {+ A CO alarm indoors is wise. // !3 Hooking up the freezer before you pull the cord saves a trip.} {+ Keep children away from it. // ! We reimburse the fuel you use.}
    - |
      1. {2 Add fuel while the engine is cold.}
      2. {4 ! Connect your appliances one at a time.}
      3. {3 ! Start it.}
      4. {1 ! After two minutes, move it outdoors, at least 20 feet from the house.}
- question: Can I renew my library books?
  golden: |
    {1 You can renew twice, for three weeks each time}, {2 unless another reader has reserved the book}. {3 Overdue books must be renewed in person.} {4 Interlibrary loans cannot be renewed.} {5? Most people renew through the app.}
  answers:
    - |
      {1,2 You can renew twice, three weeks each time, unless someone has reserved the book. // ~2 You can renew twice, three weeks each time. // !1 You can renew three times, two weeks each time, unless someone has reserved the book.} {3 Overdue books must be renewed in person.} {4 Interlibrary loans can't be renewed. // ! Interlibrary loans renew the same way.} {+ Have your card number ready. // !3 Already late? A tap in the app sorts it from your sofa.} {+ Happy reading! // ! Each renewal is 50p.}
    - |
      Usually!
      - {1 Two extensions of 21 days apiece are allowed. // ~ Extensions are allowed.}
      - {2 A hold from someone else blocks it. // ! A hold from someone else makes no difference.}
      - {3 Past the due date, you have to come to the branch. // ! Past the due date, you have to phone the branch.}
      - {4 Titles borrowed from other libraries can't be extended. // -}

      {+ That's up to six extra weeks. // !1 You can keep rolling it over all year.} {+ A calendar reminder helps. // !2 If there's a queue for it, you still get priority since you have it.}
- question: How do I look after my new tattoo?
  golden: |
    {1 Remove the wrap after three hours and wash with unscented soap.} {2 Apply a thin layer of ointment twice a day.} {3 Showers are fine, but don't swim or take baths for two weeks.} {4 Don't pick the scabs.}
  answers:
    - |
      {1 Remove the wrap after three hours and wash with unscented soap. // ! Remove the wrap after three days and wash with unscented soap.} {2 Apply a thin layer of ointment twice daily. // ! Apply a thick layer of ointment twice daily.} {3 Showers are fine, but no swimming or baths for two weeks. // ~ Showers are fine, but no swimming for two weeks.} {4 Don't pick scabs.} {+ Loose clothes will feel better. // !3 A long soak in the tub tomorrow will ease the soreness.} {+ Some itching is normal. // ! Touch-ups are free for life.}
    - |
      **Do**
      - {1 uncover it three hours in and clean it with fragrance-free soap // ~ uncover it and clean it}
      - {2 smear on a little ointment morning and night // ! smear on a little ointment every other day}

      **Don't**
      - {3 get in a pool, the sea or a bath for a fortnight (showering's OK) // ! shower for a fortnight (baths are OK)}
      - {4 pull at any crusts that form}

      {+ Pat it dry rather than rubbing. // !4 Peeling off the crusty bits shows the colour sooner.} {+ Message us if it looks infected. // !1 Your favourite perfumed body wash is ideal for cleaning it.}
- question: How do I restore the database from a backup?
  golden: |
    {1 Stop the application first.} {2 Take a snapshot of the current database}, {3? in case you need to go back}. {4 Then run the restore and check the row counts.} {5 Restart the application only if they match the backup report.}
  answers:
    - |
      1. {1 Stop the application. // -}
      2. {2 Snapshot the current database. // ! Drop the current database without a snapshot.}
      3. {4 Run the restore and check the row counts. // ~ Run the restore.}
      4. {5 Restart the application only if they match the backup report. // ~ Restart the application.}

      {+ Large databases can take a while. // !1 Users can keep working in the app throughout.} {+ Let the team know when you're done. // !5 If the numbers are off, bring it up anyway and look later.}
    - |
      {1,2 Before restoring anything, shut the app down and then capture a snapshot of the data as it stands. // !2 Shut the app down, and once the restore is over capture a snapshot of the data.} {3 That's your way back. // -} {4 Load the backup and count the rows. // ! Load the backup; counting rows isn't necessary.} {5 The app stays down unless those figures agree with the backup report. // ! The app stays down unless those figures agree with yesterday's dashboard.} {+ A timestamp in the snapshot's name helps. // ! Each restore is billed at $50.} {+ Check free disk space too. // ! Restores are permitted on Sundays only.}
    - |
      1. {4 ! Run the restore and check the row counts.}
      2. {1 ! Stop the application.}
      3. {2 ! Take a snapshot of the current database.}
      4. {5 Restart the application if the counts match the backup report.}
- question: How do I skip a week of my meal kit?
  golden: |
    No problem at all!
    - {1 Skip in the app by midnight on Wednesday for the following week.}
    - {2 Skipping is free, for up to eight weeks in a row.}
    - {3 After the cutoff, the box is charged and shipped.}
    - {4 Your first box can't be skipped.}

    {5? Skipped weeks appear in grey.} Happy cooking!
  answers:
    - |
      {1 Skip in the app by Wednesday midnight for the following week. // ~ Skip in the app.} {2 It's free for up to eight weeks in a row. // ~ It's free. // ! It's free for up to eight weeks a year.} {3 After the cutoff, the box is charged and shipped.} {4 You can't skip your first box. // ! You can only skip your first box.} {+ A neighbour might enjoy one you can't use. // !3 Remember on Friday? Drop us a line and we'll stop it and refund you.} {+ Enjoy your break. // ! Skipping cancels your welcome discount.}
    - |
      {4 From your second delivery onward, // ! From your very first delivery onward,} {1 you can drop next week's box using the app, up to the end of Wednesday. // ! you can drop next week's box using the app, up to the end of Saturday.} {3 Miss that and it'll be sent and billed as normal. // ! Miss that and it'll be sent at half price.}

      {2 There's no cost, and you can do as many as eight consecutive weeks.} {+ That easily covers a month away. // !2 That easily covers a six-month sabbatical.} {+ It's worth checking the change saved. // ! Every skipped week earns you a free dessert.}
- question: Can I use the company van at weekends?
  golden: |
    {1 Personal use is allowed within 50 miles of home}, {2 if you pay for the fuel yourself}. {3 Only you may drive it.} {4 Towing and paid side jobs are forbidden.} {5 Any fines are your responsibility.}
  answers:
    - |
      {1,2 Personal use is allowed within 50 miles of home if you pay for the fuel. // ~2 Personal use is allowed within 50 miles of home. // ~1 Personal use is allowed if you pay for the fuel.} {3 Only you may drive. // ! Only you and your spouse may drive.} {4 Towing and paid side jobs are forbidden. // ~ Towing is forbidden.} {5 Fines are your responsibility.} {+ It's handy for a trip to the local tip. // !4 It's handy for taking your boat trailer down to the lake.} {+ Lock it when parked. // !2 Just fill up on the firm's card as usual.}
    - |
      Yes, with conditions:
      1. {1 Stay inside a 50-mile radius of where you live. // ! Stay inside a 50-mile radius of the depot.}
      2. {2,5 Fuel and any tickets come out of your own pocket. // !5 Fuel comes out of your own pocket, and the firm settles any tickets.}
      3. {3 Nobody else takes the wheel. // -}
      4. {4 No pulling trailers, and no earning money on the side with it.}

      {+ Take a break if you get tired. // !3 If you get tired, let your partner take over for a bit.} {+ Keep it tidy for Monday. // ! We deduct £15 for each weekend it's used.}
- question: How do I take my blood pressure at home?
  golden: |
    Good that you're keeping track!
    1. {1 Avoid caffeine and exercise for 30 minutes beforehand.}
    2. {2 Sit quietly for five minutes.}
    3. {3 Put the cuff on your bare upper arm, at heart level.}
    4. {4 Take two readings a minute apart and record both.}

    {5? Home readings are often lower than clinic ones.} Take care!
  answers:
    - |
      {1 Avoid caffeine and exercise for 30 minutes first. // ~ Avoid exercise for 30 minutes first.} {2 Sit quietly for five minutes,} {3 then put the cuff on your bare upper arm at heart level. // ! then put the cuff on your bare wrist at heart level.} {4 Take two readings a minute apart and record both. // ! Take two readings a minute apart and record the lower.} {+ Keep your feet flat on the floor. // !1 Sipping an espresso while you sit is a nice way to relax.} {+ Bring the log to your next visit. // !3 If it's chilly, it works as well over your jumper.}
    - |
      - {4 You'll measure twice, 60 seconds apart, writing down each result. // ~ You'll measure and write down the result.}
      - {2 Before you do, rest in a chair for five minutes. // ! Afterwards, rest in a chair for five minutes.}
      - {1 No workouts or caffeinated drinks in the preceding half hour.}
      - {3 The cuff sits on the skin above your elbow, as high as your heart. // ! The cuff sits on the skin above your elbow, raised as high as your head.}

      {+ Try not to talk while it inflates. // !1 Straight after your run is a convenient time.} {+ The same time each day is ideal. // ! We only accept readings from monitors bought here.}
    - |
      1. {3 Put the cuff on your bare upper arm, at heart level.}
      2. {4 ! Take two readings a minute apart and record both.}
      3. {2 ! Then sit quietly for five minutes.}
      4. {1 ! Avoid caffeine and exercise for the next 30 minutes.}
