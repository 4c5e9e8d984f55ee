- question: Can my 10-year-old fly alone?
  golden: |
    {1 Children aged 5 to 11 can fly alone on nonstop flights only.} {2 The escort service is mandatory and costs $120 each way.} {3 You must stay at the airport until the plane takes off.} {4 The adult collecting needs photo ID.}
  answers:
    - |
      {1 Children aged 5 to 11 can fly alone on nonstop flights. // ~ Children aged 5 to 11 can fly alone.} {2 The escort service is mandatory, at $120 each way. // ! The escort service is optional, at $120 each way. // ! The escort service is mandatory, at $120 round trip.} {3 Stay at the airport until takeoff.} {4 The adult collecting needs photo ID. // -} {+ Pack a book and a snack. // !3 Once they're checked in, you can head home and beat the traffic.} {+ Our crew will be glad to meet them. // !1 A change of planes in Denver is no trouble.}
    - |
      Yes, {1 as long as the flight has no stops (the rule for ages 5–11). // ! as long as the flight has at most one stop (the rule for ages 5–11).}
      - {2 You have to buy our chaperone service, $120 per direction. // ~ You have to buy our chaperone service.}
      - {3 Don't leave the terminal before the aircraft is airborne. // ! Don't leave the terminal before your child clears security.}
      - {4 Whoever meets them must show identification with a picture. // ! Whoever meets them just gives their name.}

      {+ There and back, that's $240. // ! A sibling is escorted for free.} {+ Tuck your number in their pocket. // ! A notarized consent letter is required too.}
- question: How does the pension match work?
  golden: |
    Good to see you planning ahead!
    - {1 We match your contributions dollar for dollar up to 5% of base salary.}
    - {2 Matching starts after six months of service.}
    - {3 You keep the match only if you stay three years.}
    - {4 Your own contributions are always yours.}

    {5? Most staff put in the full 5%.} Happy saving!
  answers:
    - |
      {1 We match dollar for dollar up to 5% of base salary, // ~ We match dollar for dollar, // ! We match fifty cents per dollar up to 5% of base salary,} {2 starting after six months. // ! starting on day one.} {3 You keep the match if you stay three years. // ~ You keep the match.} {4 Your own contributions are always yours.} {+ You can see your balance online. // ! We add 2% even if you contribute nothing.} {+ This isn't financial advice. // !3 Leave after a year and every cent we added goes with you.}
    - |
      | | |
      |---|---|
      | Begins | {2 Half a year after you join} |
      | Amount | {1 Equal to what you put in, capped at 5% of base pay // ! Equal to what you put in, capped at 5% of pay plus bonuses} |
      | Our share | {3 Forfeited if you leave before your third anniversary // ! Forfeited if you leave after your third anniversary} |
      | Your share | {4 Never forfeited // ! Forfeited on the same terms} |

      {+ On $60,000, we'd add up to $3,000 a year. // !1 Put in 10% and we'll put in 10% too.} {+ Benefits staff can walk you through it. // ! A $75 annual admin charge applies.}
- question: How do I clean the deli slicer?
  golden: |
    {1 Unplug it and set the thickness dial to zero.} {2 Put on cut-resistant gloves before removing the blade guard.} {3 Wash, rinse, then sanitise every part.} {4 Let the parts air-dry before reassembling.}
  answers:
    - |
      1. {1 Unplug it and set the dial to zero. // ~ Set the dial to zero. // ! Unplug it and set the dial to maximum.}
      2. {2 Put on cut-resistant gloves, then remove the guard. // ! Put on latex gloves, then remove the guard.}
      3. {3 Wash, rinse, then sanitise every part. // ~ Wash and rinse every part.}
      4. {4 Air-dry before reassembling.}

      {+ A small brush gets into corners. // !1 Holding a cloth to the spinning blade gets it shining fast.} {+ Wipe the counter as well. // !4 A quick going-over with a tea towel saves waiting for it to dry.}
    - |
      {1,2 The guard comes off only after the plug is pulled, the thickness is wound down to 0 and you're wearing cut-proof gloves. // ~2 The guard comes off only after the plug is pulled and the thickness is wound down to 0.} {3 Sanitiser goes on each piece last, following a wash and a rinse. // ! Sanitiser goes on each piece first, followed by a wash and a rinse.} {+ Wipe from the centre of the blade outward. // !2 Bare fingers give a better grip on the blade.} {4 Put it back together when everything has dried by itself. // ! Put it back together while everything is still wet.} {+ Report any nicks in the blade. // ! Cleaning time is paid at double rate.}
    - |
      {2 ! Remove the blade guard, then put on cut-resistant gloves.} {3 Wash, rinse, then sanitise every part.} {4 Let them air-dry and reassemble.} {1 ! Last, unplug it and set the dial to zero.}
- question: Can I have an MRI with metal in my body?
  golden: |
    {1 Dental fillings are safe.} {2 Joint replacements are safe if fitted more than six weeks ago.} {3 If you have a pacemaker or cochlear implant, call us before booking.} {4 All jewellery and piercings must come off.}
  answers:
    - |
      {1 Fillings are safe,} {2 as are joint replacements fitted over six weeks ago. // ~ as are joint replacements. // ! as are joint replacements fitted under six weeks ago.} {3 With a pacemaker or cochlear implant, call before booking. // ~ With a pacemaker, call before booking.} {4 Remove all jewellery and piercings.} {+ It's easiest to leave valuables at home. // !4 A little nose stud can stay put.} {+ The scanner is noisy but painless. // !2 A hip done last week is no obstacle.}
    - |
      It depends on the metal.
      - **No issue:** {1 filled teeth}; {2 an artificial joint that's been in longer than six weeks // ! an artificial joint, however recent}
      - **Phone us first, then book:** {3 cochlear implants and pacemakers // ! dental crowns and braces}
      - **Take off:** {4 every piece of jewellery, body piercings included // ! every piece of jewellery, wedding rings excepted}

      {+ Bring any implant card you have. // !3 Heart device? Book online as usual and mention it on the day.} {+ Ask if you're unsure. // ! Patients with implants pay a £60 screening fee.}
- question: What if I miss my parcel delivery?
  golden: |
    Don't worry! Here's what happens:
    - {1 We try again the next working day.}
    - {2 After two misses, it's held at your local depot for ten days.}
    - {3 To collect, bring ID and the delivery card.}
    - {4 Uncollected parcels go back to the sender.}

    {5? Depots are quietest mid-morning.} Thanks for choosing Swiftpost!
  answers:
    - |
      {1 We try again the next working day. // ! We try again the same evening.} {2 After two misses, your local depot holds it for ten days. // ~ After two misses, your local depot holds it.} {3 Bring ID and the delivery card. // ! Bring ID or the delivery card. // ~ Bring the delivery card.} {4 Uncollected parcels go back to the sender.} {+ You can follow it with your tracking number. // ! Redelivery costs £2.50.} {+ Check opening hours before you go. // !2 Away for a month? It'll be on the shelf when you're back.}
    - |
      {1 Our driver makes a second attempt on the following business day.} {2,3 If you're out then too, you've ten days to fetch it from the nearest depot, showing identification plus the card we left. // !2 If you're out then too, you've ten days to fetch it from the nearest supermarket, showing identification plus the card we left.} {+ Take a bag if it's bulky. // !3 Giving your name at the counter is all it takes.} {4 After that, it's returned to whoever shipped it. // ! After that, it's auctioned off. // -} {+ Sorry we missed you. // ! We'll refund your postage for the inconvenience.}
- question: How do I introduce new fish to my tank?
  golden: |
    Exciting! Here's how:
    1. {1 Turn off the tank lights.}
    2. {2 Float the sealed bag for 20 minutes.}
    3. {3 Add a cup of tank water to the bag every five minutes, four times.}
    4. {4 Net the fish in and discard the bag water.}

    {5? New fish often hide at first.} Enjoy!
  answers:
    - |
      {1 Turn the tank lights off} and {2 float the sealed bag for 20 minutes. // ~ float the sealed bag.} {3 Add a cup of tank water to the bag every five minutes, four times. // ! Add a cup of tap water to the bag every five minutes, four times.} {4 Net the fish in and discard the bag water. // ~ Put the fish in.} {+ Move slowly so as not to startle them. // !4 Tipping the whole bag in, water and all, is gentlest.} {+ Watch them over the next few days. // ! Any that die within a month are replaced free.}
    - |
      - {1 Keep the aquarium dark. // ! Keep the aquarium brightly lit.}
      - {2,3 Before opening the bag, let it bob on the surface for twenty minutes; then mix in four cups from the aquarium, five minutes apart. // ~2 Open the bag, then mix in four cups from the aquarium, five minutes apart.}
      - {4 Transfer them by net, and pour the shop's water down the drain. // ! Transfer them by net, and pour the shop's water in after them.}

      {5 Shyness is normal to begin with. // -} {+ A clothes peg stops the bag drifting. // !1 Put the lamp on full so they can explore.} {+ Replace the lid when done. // !2 If you're short of time, two minutes afloat is ample.}
    - |
      1. {1 Turn off the tank lights.}
      2. {4 ! Net the fish into the tank.}
      3. {2 ! Float the sealed bag for 20 minutes.}
      4. {3 ! Add a cup of tank water to the bag every five minutes, four times, then discard it.}
- question: Can I break my lease early?
  golden: |
    {1 Yes, with 60 days' written notice and a fee of one month's rent.} {2 The fee is waived for military relocation.} {3 Subletting is not allowed.} {4 Your deposit is returned separately, within 21 days of moving out.}
  answers:
    - |
      {1 Yes, with 60 days' written notice and a fee of one month's rent. // ~ Yes, with 60 days' written notice. // ! Yes, with 60 days' written notice or a fee of one month's rent.} {2 The fee is waived for military relocation. // ! The fee is waived for any job relocation.} {3 Subletting isn't allowed.} {4 Your deposit comes back separately within 21 days of move-out. // -} {+ Leave us a forwarding address. // !3 You could also rent the place to a friend for the remaining months.} {+ Keep a copy of your notice. // ! You'll also owe $200 for advertising.}
    - |
      - **Notice:** {1 tell us in writing sixty days ahead, and pay an extra month as a penalty // ! tell us by phone sixty days ahead, and pay an extra month as a penalty}
      - **Exception:** {2 service members being reposted owe no penalty // ~ some tenants owe no penalty}
      - **Subtenants:** {3 prohibited // ! permitted with references}
      - **Deposit:** {4 handled apart, and repaid no later than three weeks after you leave // ! put toward the penalty}

      {+ At $1,400 rent, the usual penalty is $1,400. // !4 Bear in mind that leaving early means saying goodbye to the deposit.} {+ We're sorry to lose you. // ! If we re-let quickly, you get the penalty back.}
- question: Do I get paid for jury duty?
  golden: |
    {1 You receive full pay for up to ten days of jury service.} {2 Send HR the summons within a week of getting it.} {3 You may keep the court's allowance.} {4 If you are released before noon, come in to work, unless you are on nights.}
  answers:
    - |
      {1 You get full pay for up to ten days. // ~ You get full pay.} {2 Send HR the summons within a week of getting it. // ! Send HR the summons within a week of serving.} {3 You may keep the court's allowance. // ! You must hand over the court's allowance.} {4 If released before noon, come to work, unless you're on nights. // ~ If released before noon, come to work.} {+ Bring a book, as there's a lot of waiting. // !1 Even a two-month trial won't dent your paycheck.} {+ Let your team know the dates. // ! We cover courthouse parking as well.}
    - |
      Yes.
      - {1,3 Your normal wages continue for a maximum of ten days, and whatever the court pays is yours on top. // !3 Your normal wages continue for a maximum of ten days, less whatever the court pays.}
      - {2 Once the summons arrives, you've seven days to forward it to HR. // ~ Once the summons arrives, forward it to HR.}
      - {4 A morning dismissal means returning to work; night staff are excused. // ! A morning dismissal means returning to work; day staff are excused.}

      {+ Keep a copy for yourself. // ! Part-timers don't qualify.} {+ Thanks for doing your civic duty. // !4 Day shift and let go at ten? Enjoy the afternoon at home.}
- question: How do I give my insulin pen injection?
  golden: |
    {1 Attach a new needle.} {2 Prime with two units until a drop appears}, {3 then dial your dose}. {4 Inject and count to ten before pulling out.} {5 Put the needle in a sharps bin.} {6? Priming clears air bubbles.}
  answers:
    - |
      1. {1 Attach a new needle. // ~ Attach a needle.}
      2. {2 Prime with two units until a drop appears. // ! Prime with twenty units until a drop appears.}
      3. {3 Dial your dose.}
      4. {4 Inject and count to ten before pulling out. // ! Inject, pull out, and count to ten.}
      5. {5 Put the needle in a sharps bin. // ! Put the needle in the kitchen bin.}

      {+ Vary the spot each time. // !1 One tip will happily last you all week.} {+ Your nurse can watch your first go. // !4 Whip it out the instant the button's down so it stings less.}
    - |
      {1,2,3 Before setting your dose, screw on an unused needle and squirt two units into the air until you see a bead of liquid. // ~2 Before setting your dose, screw on an unused needle.} {4 After pressing the plunger, leave it in your skin for a count of ten. // ~ Then press the plunger.} {+ Check the expiry date now and then. // !2 The test squirt only wastes insulin, so leave it out.} {5 Used needles belong in a sharps container. // -} {+ Recap the pen afterwards. // ! Full containers cost $10 to hand in.}
    - |
      {1 Attach a new needle} and {3 ! dial your dose}. {4 Inject, counting to ten before pulling out.} {2 ! Then prime with two units until a drop appears}, and {5 put the needle in a sharps bin}.
- question: Do my loyalty points expire?
  golden: |
    Thanks for being a Bramble Coffee member!

    | Points | Expiry |
    |---|---|
    | Earned | {1 After 12 months without a purchase} |
    | Promotional | {2 30 days after issue} |

    {3 Expired points can't be restored.} {4 Points have no cash value and can't be transferred.} {5? Your balance is on every receipt.} See you soon!
  answers:
    - |
      {1 Earned points expire after 12 months without a purchase, // ~ Earned points expire after 12 months,} and {2 promotional ones 30 days after issue. // ! promotional ones never do.} {3 Expired points can't be restored.} {4 They have no cash value and can't be transferred. // ~ They have no cash value.} {+ Spend the promotional ones first. // !3 If some lapse, any barista can pop them back on.} {+ Enjoy your next cup! // !4 Got more than you need? Send some to a friend's account.}
    - |
      - {1 Regular points last as long as you buy something at least once a year. // ! Regular points last as long as you open the app at least once a year.}
      - {2 Ones from promotions are good for thirty days from when you get them.}
      - {3 Once gone, they're gone for good. // ! Once gone, they can be bought back.}
      - {4 You can't swap them for money or give them away. // ! You can't swap them for money, but may give them away.}

      {+ Even one espresso keeps the regular ones alive. // !2 Even one espresso gives the promo ones another year.} {5 Any receipt shows your total. // -} {+ Ask in store if it looks wrong. // ! Dormant accounts are charged $1 a month.}
- question: What can go in the skip I hired?
  golden: |
    Thanks for your booking!
    - {1 Wood, rubble and garden waste are fine.}
    - {2 Mattresses are accepted for £20 each.}
    - {3 No tyres, batteries or asbestos.}
    - {4 Don't fill above the rim, or we can't collect.}

    {5? We recycle about 90% of what we take.} Good luck with the clear-out!
  answers:
    - |
      {1 Wood, rubble and garden waste are fine.} {2 Mattresses are accepted at £20 each. // ~ Mattresses are accepted. // ! Mattresses are accepted at £20 for the lot.} {3 No tyres, batteries or asbestos. // ~ No tyres or batteries.} {4 Don't fill above the rim or we can't collect. // -} {+ Put flat things in first to save space. // !4 Stand old doors up the sides and you can pile it a good bit higher.} {+ Ring us if in doubt. // ! Rain-soaked loads cost extra.}
    - |
      | Item | Allowed? |
      |---|---|
      | Timber, hardcore, green waste | {1 Yes // ! Only for a surcharge} |
      | Mattresses | {2 Yes, £20 apiece // ! Yes, free} |
      | Asbestos, batteries, tyres | {3 Never // ! If bagged} |

      {4 A load heaped over the top edge will be left behind. // ! A load heaped over the top edge will be taken for a small fee.} {+ Hedge clippings can go right in. // !3 That old car battery can go right in.} {+ Two mattresses would add £40. // ! Your second skip is half price.}
- question: How do I unhitch my caravan?
  golden: |
    Here's the safe order:
    1. {1 Apply the caravan's handbrake and chock the wheels.}
    2. {2 Lower and clamp the jockey wheel.}
    3. {3 Unplug the electrics and lift the hitch off the ball.}
    4. {4 Remove the breakaway cable last.}

    {5? It gets quicker with practice.} Happy camping!
  answers:
    - |
      {1 Apply the caravan's handbrake and chock the wheels. // ~ Apply the caravan's handbrake. // ! Release the caravan's handbrake and chock the wheels.} {2 Lower and clamp the jockey wheel.} {3 Unplug the electrics and lift the hitch off the ball. // ~ Lift the hitch off the ball.} {4 Remove the breakaway cable last.} {+ Gloves keep the grease off. // !4 Unclipping that thin safety wire at the start keeps it out of your way.} {+ Choose level ground if you can. // ! A warden must supervise your first time.}
    - |
      {3 You'll pull the electrical plug and raise the coupling clear of the towball}, but beforehand {1 the van needs its brake on and wedges under the tyres, // ! the van needs either its brake on or wedges under the tyres,} and {2 the jockey wheel must be down and locked. // ! the jockey wheel must be up and locked.} {4 The breakaway cable stays attached until all that's done. // -} {+ Keep your feet clear of the frame. // !1 On grass it won't roll, so leave the brake off.} {+ Stow the plug somewhere dry. // ! Pitch staff will do it for you free.}
    - |
      1. {4 ! Remove the breakaway cable.}
      2. {3 ! Unplug the electrics and lift the hitch off the ball.}
      3. {2 ! Lower and clamp the jockey wheel.}
      4. {1 ! Apply the caravan's handbrake and chock the wheels.}
