- question: Which Corvo mobile plan has what?
  golden: |
    Here's a quick comparison:
    - **Lite**: {1 £9 a month}, {2 5 GB of data}, {3 no roaming}
    - **Everyday**: {4 £16 a month}, {5 30 GB}, {6 EU roaming included}
    - **Max**: {7 £27 a month}, {8 unlimited data}, {9 worldwide roaming included}

    {10? Everyday is our best seller.} Let me know if you'd like to switch!
  answers:
    - |
      | | Max | Everyday | Lite |
      |---|---|---|---|
      | Monthly | {7 £27} | {4 £16 // ! £19} | {1 £9} |
      | Data | {8 No cap // ! 100 GB} | {5 30 GB} | {2 5 GB // ! 5 MB} |
      | Roaming | {9 Global} | {6 EU // ! US} | {3 None // ! EU} |

      {+ Your phone's settings will show how much data you normally use. // ! All three come with a free handset.}
    - |
      On data, {2,5,8 you get 5 GB with Lite, 30 GB with Everyday and as much as you like with Max // ~5 you get 5 GB with Lite, a bit more with Everyday and as much as you like with Max}. {1,4,7 They cost £9, £16 and £27 a month respectively.} {3 Lite can't be used abroad}, {6 Everyday covers you in the EU as part of the price // ! Everyday covers you in the EU for an extra charge}, and {9 Max covers the whole world // ! Max covers Europe alone}. {10 Most people pick Everyday. // -}
    - |
      {1,2,3 The cheapest is Lite: £9 monthly for 5 GB, without roaming.} {4 Everyday is £16 monthly} and brings {5 ! uncapped data} plus {6 roaming across the EU}. {7 For £27 monthly, Max} has {8 ! a 30 GB allowance} and {9 roaming anywhere in the world}.
- question: How do I change a flat tyre?
  golden: |
    1. {1 Park on level ground and set the handbrake.}
    2. {2 Loosen the wheel nuts before lifting the car.}
    3. {3 Jack the car up at the marked point.}
    4. {4 Swap the wheel.}
    5. {5 Lower the car, then fully tighten the nuts.}

    {6 Stay under 50 mph on the spare.}
  answers:
    - |
      {1 Find a flat spot and put the parking brake on. // ! Find a gentle slope and leave the parking brake off.} {2 Crack the nuts loose while the tyre is still on the ground // ! Crack the nuts loose once the tyre is off the ground}, and {3 raise the car with the jack on its marked spot // ! raise the car with the jack under the bumper // ~ raise the car}. {4 Off with the flat, on with the spare.} {5 The final tightening comes after the car is back down. // ! The final tightening comes before the car is back down.} {6 Keep below 50 mph afterwards. // ! Keep above 50 mph afterwards. // -}
    - |
      **Before lifting:** {1,2 level ground, handbrake on, nuts slackened // ~2 level ground, handbrake on}.
      **Lifting:** {3 use the marked jacking point}, then {4 change the wheel over}.
      **After:** {5 bring it down and do the nuts up tight // ! bring it down and leave the nuts finger-tight}. {6 The spare's limit is 50 mph. // ! The spare's limit is 50 miles.}

      {+ Put your hazard lights on, and never get under the car. // !6 Once it's on, you can drive at normal motorway speeds.}
- question: What's our password policy?
  golden: |
    Thanks for checking! {1 Passwords must be at least 14 characters.} {2 They don't expire}, but {3 you must change yours if it's compromised}. {4 Five failed attempts lock the account for 15 minutes.} {5? A phrase of four random words works well.} Stay secure!
  answers:
    - |
      - **Length:** {1 14 characters minimum // ! 14 characters maximum // ~ long enough to be secure}
      - **Rotation:** {2,3 no scheduled changes, though a leaked one has to be replaced // !2 every 90 days, and a leaked one has to be replaced // !3 no scheduled changes, and replacing a leaked one is optional}
      - **Lockout:** {4 a quarter of an hour after the fifth wrong try // ! a full day after the fifth wrong try}

      {+ A password manager makes this painless. // ! Each password must also contain two symbols.}
    - |
      {4 Get it wrong five times and you're shut out for 15 minutes. // ! Get it wrong fifteen times and you're shut out for 5 minutes. // -} {1 Anything shorter than 14 characters is rejected. // ! Anything shorter than 8 characters is rejected, and the rest accepted.} {2,3 You can keep the same one indefinitely unless it's been exposed, when a new one is mandatory. // ~3 You can keep the same one indefinitely.} {5 Try stringing four unrelated words together. // -}
    - |
      {1 ~ Our password policy covers length, expiry and failed sign-in attempts.} {4 ~ I'm afraid I can't share the details of lockouts here}, but the IT desk will be glad to.
- question: What do the Parcelo API error codes mean?
  golden: |
    | Code | Meaning | What to do |
    |---|---|---|
    | 401 | {1 Token expired} | {2 Refresh the token} |
    | 409 | {3 Duplicate shipment} | {4 Do not retry} |
    | 429 | {5 Rate limit hit} | {6 Wait for the `Retry-After` period} |
  answers:
    - |
      {5,6 A 429 says you're sending too many requests, so pause for as long as `Retry-After` tells you. // !6 A 429 says you're sending too many requests, so resend at once and ignore `Retry-After`.} {1,2 With a 401, your token has run out and needs renewing. // !1 With a 401, your token lacks a scope and needs renewing.} {3,4 409 means that shipment already exists; leave it rather than sending again. // !4 409 means that shipment already exists; keep sending until it goes through. // ~4 409 means that shipment already exists.}
    - |
      **Worth retrying**
      - `401`: {1 expired token}. {2 Get a fresh one first. // ~ Sort that out first.}
      - `429`: {5 throttled // ! server down}. {6 Honour `Retry-After`.}

      **The other one**
      - `409`: {3 the shipment is a duplicate // ! the address is invalid}. {4 No retries.}

      {+ Logging the response body helps with debugging. // ! Three 429s in a row get your account suspended.}
- question: What's the agenda for the offsite?
  golden: |
    Here's the plan for Friday:
    - {1 9:00, keynote by Amara in the Oak Room}
    - {2 11:00, budget workshop in the Library}
    - {3 13:00, lunch on the terrace}
    - {4 15:00, customer panel in the Barn}

    {5? Last year's panel was a highlight.} See you there!
  answers:
    - |
      {1 Amara opens the day at nine with her keynote in the Oak Room. // ! Anders opens the day at nine with his keynote in the Oak Room.} {2 At eleven you move to the Library to work on budgets // ~ Later there's a workshop}, {3 you eat on the terrace at 1 pm // ! you eat on the terrace at noon}, and {4 the Barn hosts a panel of customers at three}. {+ Bring a notebook. // ! Attendance earns you an extra day off.}
    - |
      | Where | What | When |
      |---|---|---|
      | {4 Barn | Customer panel | 3 pm // ! Barn | Investor panel | 3 pm} |
      | {2 Library | Budget workshop | 11 am // ! Library | Hiring workshop | 11 am} |
      | {1 Oak Room | Amara's keynote | 9 am} |
      | {3 Terrace | Lunch | 1 pm} |
    - |
      {1 Things kick off at 9 with Amara's keynote in the Oak Room.} {4 ! Customers take the stage in the Barn at 11}, {3 there's lunch on the terrace at 1}, and {2 ! you finish with the budget workshop in the Library at 3}.
- question: How do I cook basmati rice?
  golden: |
    {1 Rinse the rice until the water runs clear}; {2? this removes surface starch}. {3 Use 1½ cups of water per cup of rice.} {4 Bring to a boil, then simmer covered for 12 minutes.} {5 Rest it off the heat for 10 minutes with the lid on.} {6? Fluff with a fork if you like.}
  answers:
    - |
      1. {1 Wash the grains till the water is no longer cloudy. // ! Use the grains straight from the bag, unwashed. // -}
      2. {3 Measure three parts water to two parts rice. // ! Measure three parts rice to two parts water.}
      3. {4 Once it boils, lid on and turn it low for twelve minutes. // ! Once it boils, lid off and keep it high for twelve minutes.}
      4. {5 Take it off the burner and let it stand, still covered, for ten. // ~ Take it off the burner.}

      {+ A few cardamom pods add a nice scent.}
    - |
      **Ratio:** {3 1 cup rice to 1.5 cups water // ! 1 cup rice to 2.5 cups water}
      **Prep:** {1,2 rinse until clear, to get the starch off}
      **Cook:** {4 boil, then 12 min covered at a simmer // ~ boil, then simmer till done}
      **Rest:** {5 10 min, covered, heat off // ! 10 min, uncovered, heat on}

      {+ Leftovers should go in the fridge within an hour. // !5 Honestly, skip the rest and serve it straight away.}
- question: How do I dilute the concentrated acid for the lab practical?
  golden: |
    Safety first! {1 Put on goggles and gloves} and {2 work in the fume hood}. {3 Pour the water into the beaker first, then add the acid slowly.} {4? The mixture gets hot, and water added to acid can spit.} {5 Rinse any skin splash under running water for 15 minutes.} Take care.
  answers:
    - |
      - **Kit:** {1 eye protection plus gloves // ! eye protection or gloves, either will do // ~ the usual}
      - **Place:** {2 inside the fume cupboard // ! on the open bench}
      - **Order:** {3 acid goes into water, bit by bit // ! water goes into acid, bit by bit}
      - **On your skin?** {5 A quarter of an hour under the tap // ! A quick wipe with a dry towel}

      {+ Label the beaker when you're done.}
    - |
      {3 The water must already be in the beaker before you trickle in any acid. // ! The acid must already be in the beaker before you trickle in any water. // ~ Combine the two slowly.} {4 It heats up as it mixes. // -} {1,2 Do it under the hood, gloved and goggled. // ~1 Do it under the hood.} {5 If some lands on you, flush with running water for 15 minutes. // ! If some lands on you, flush with running water for 15 seconds. // -} {+ Tell your supervisor about any spill. // !3 That said, for small volumes the order makes no difference.}
    - |
      1. {1 Goggles and gloves on.}
      2. {2 Set up in the fume hood.}
      3. {3 ! Measure the acid into the beaker and gradually top it up with water.}
      4. {5 Wash splashes off skin for 15 minutes under the tap.}
- question: Can I work from abroad?
  golden: |
    {1 Yes, for up to 20 working days per calendar year.} {2 You need written approval from your manager and HR.} {3 You must use the company VPN} and {4 overlap four hours with your team's day}. {5 Contractors are not eligible.}
  answers:
    - |
      {1 You can, to a limit of twenty workdays each calendar year. // ! You can, to a limit of twenty workdays each quarter. // ~ You can, for a while.} The conditions:
      - {2 Both HR and your manager agree in writing // ! Either HR or your manager agrees in writing // ! Both HR and your manager agree verbally}
      - {4 Four of your hours coincide with the team's}
      - {3 You connect through our VPN // ! You connect directly, with the VPN off}

      {5 This isn't open to contractors. // ! This is open to contractors as well. // -}
    - |
      {5 Unless you're a contractor // ! Provided you're a contractor}, {1 yes: 20 working days a calendar year at most}. {2 Before booking, get sign-off in writing from your manager and from HR. // ~ Before booking, get sign-off in writing from your manager.} While away, {3,4 the VPN is compulsory, as is a four-hour overlap with colleagues // !3 the VPN is optional, but a four-hour overlap with colleagues is compulsory}. {+ Do check the visa rules for where you're going. // ! We'll cover your flights.}
- question: What do the lights on my Skylark router mean?
  golden: |
    Good question, they can be confusing! {1 Solid white means you're online.} {2 Blinking blue means it's ready to pair.} {3 Solid red means there's no internet connection.} {4 Blinking amber means a firmware update is running}, so {5 don't unplug it then}. {6? The light is on the front, under the logo.}
  answers:
    - |
      | Light | Status |
      |---|---|
      | Red, steady | {3 Internet is down // ! Overheating} |
      | Amber, flashing | {4 Updating its firmware}{5 ; leave the power connected // ! ; pull the plug to finish // -} |
      | Blue, flashing | {2 Pairing mode // ! Hardware fault} |
      | White, steady | {1 Connected, all good // ! Standby, not connected} |
    - |
      {1,3 A steady light is white when the internet works and red when it doesn't. // !3 A steady light is white when the internet works and red when it's extra fast.} As for flashing ones, {2 blue is waiting to be paired // ~ blue is nothing to fret about} and {4,5 amber is installing new firmware, during which it has to stay plugged in // !5 amber is installing new firmware, during which it's safe to unplug}. {+ Which one are you seeing?}
    - |
      - {1 Steady white: connected to the internet}
      - {2 ! Flashing blue: firmware is being installed}, {5 ! so keep it plugged in while it's blue}
      - {3 Steady red: offline}
      - {4 ! Flashing amber: waiting to pair}
- question: What's the nutrition on this granola label?
  golden: |
    Per {1 45 g serving}: {2 210 calories}, {3 8 g fat}, {4 11 g sugar} and {5 5 g protein}. {6 It contains almonds and oats} and {7 may contain peanuts}.
  answers:
    - |
      | Nutrient | {1 Per 45 g // ! Per 100 g} |
      |---|---|
      | Energy | {2 210 kcal} |
      | Protein | {5 5 g // ! 11 g} |
      | Sugars | {4 11 g // ! 11 mg} |
      | Fat | {3 8 g} |

      Allergens: {6 oats, almonds // ! oats, cashews}. {7 Traces of peanut are possible. // ! It's guaranteed peanut-free. // -}
    - |
      {6,7 It's made with oats and almonds, and peanuts can't be ruled out. // !7 It's made with oats and almonds, and peanuts can be ruled out. // ~6 Peanuts can't be ruled out.} {1,2 One 45-gram portion comes to 210 calories}, with {3,4,5 eleven grams of sugar, eight of fat and five of protein // !3 eleven grams of sugar, eight of fibre, no fat and five of protein // ~4 a fair amount of sugar, eight grams of fat and five of protein}. {+ Milk or yoghurt will add to that. // !7 So it's perfectly safe for someone with a peanut allergy.}
