- question: How do I replace the light fitting in my hallway?
  golden: |
    Happy to help!
    1. {1 Switch off the circuit at the breaker.}
    2. {2 Confirm with a tester that the wires are dead.}
    3. {3 Disconnect the old fitting.} {4? A photo of the wiring helps later.}
    4. {5 Connect the new fitting, earth wire first.}
    5. {6 Restore power.}

    Good luck with the job!
  answers:
    - |
      {1,2 Before you touch anything, cut the supply at the fuse box and then use a voltage tester to prove nothing is live. // !1 Before you touch anything, flick the wall switch off (the breaker can stay on) and then use a voltage tester to prove nothing is live. // ~2 Before you touch anything, cut the supply at the fuse box.} {4 Snap a picture of the connections for reference. // -} {3 Unwire the existing light}, then {5 hook up its replacement, starting with the ground // ! hook up its replacement, leaving the ground until last // ~ hook up its replacement}. {6 Only then turn the electricity back on.} {+ Use a steady stepladder rather than a chair. // !2 In a hurry? The voltage check can be skipped.}
    - |
      | Stage | Action |
      |---|---|
      | Isolate | {1 Breaker off // ! Breaker on} |
      | Verify | {2 Test for no voltage // ! Brush the wires with a finger to see if they're live} |
      | Remove | {3 Take the old light off its wires} |
      | Fit | {5 Wire in the new one, earth before the others // ! Wire in the new one, live before the others} |
      | Finish | {6 Power back on // ~ Tidy up} |

      {+ If the insulation looks scorched, stop and call an electrician.}
    - |
      It's a quick job. {3 ! Begin by unwiring the old light.} {1 ! With that done, turn off the breaker} and {2 ! check with a tester that the wires are dead}. {5 Attach the new light, earth first}, and {6 switch the supply back on}.
- question: What do the Notewell plans cost?
  golden: |
    | Plan | Price | Storage | Support |
    |---|---|---|---|
    | Starter | {1 Free} | {2 2 GB} | {3 Community forum} |
    | Plus | {4 $8/month} | {5 50 GB} | {6 Email} |
    | Studio | {7 $20/month} | {8 1 TB} | {9 Phone} |
  answers:
    - |
      There are three tiers. At the top, {7,8,9 Studio gives you a terabyte and telephone help for $20 monthly // !9 Studio gives you a terabyte and chat-only help for $20 monthly // ~7 Studio gives you a terabyte and telephone help}. {4,5,6 Eight dollars a month buys Plus, with 50 GB and support by email. // !4 Eight dollars a week buys Plus, with 50 GB and support by email.} {1,2,3 Starter won't cost you a cent; it holds 2 GB and you get help from other users on the forum. // !2 Starter won't cost you a cent; it has no storage cap and you get help from other users on the forum.} {+ If you mostly write plain text, the smallest tier goes a long way. // ! Every paid tier also carries a $15 activation charge.}
    - |
      - **Plus**: {4 $8 per month // ! $18 per month}, {5 50 GB of space}, {6 email support // ! phone support}
      - **Starter**: {1 $0 // ! free for the first month only}, {2 2 GB of space}, {3 forum support}
      - **Studio**: {7 $20 per month}, {8 1 TB of space // ~ plenty of space}, {9 you can ring us for help}

      {+ Want help picking one?}
- question: My Brewmont espresso machine is flashing orange. What now?
  golden: |
    No need to worry. {1 A flashing orange light means the machine needs descaling.} {2? Limescale builds up faster in hard-water areas.} {3 Remove the water filter first}, then {4 fill the tank with descaler solution} and {5 hold the steam button for five seconds}. {6 Do not use vinegar}, {7? as it damages the seals}. Let me know how it goes!
  answers:
    - |
      {1 That's the reminder to clear out limescale. // ! That's the reminder to empty the drip tray.}

      1. {3 Take the filter out of the tank. // ! Fit a fresh filter in the tank. // -}
      2. {4 Pour in the descaling mix.}
      3. {5 Keep the steam button pressed for 5 seconds. // ! Keep the power button pressed for 5 seconds. // ~ Start the cycle.}

      {6,7 Steer clear of vinegar, which ruins the gaskets. // !6 Vinegar works just as well, though it can age the gaskets.} {+ Put a jug under the spout to catch the liquid. // !6 No descaler at home? White vinegar will do.}
    - |
      {1 Your machine is due a descale. // ~ Your machine wants some attention.} {5 You start it with a five-second press of the steam button // ! You start it with five quick presses of the steam button}, but before that {3,4 the water filter has to come out and the descaler has to go in the tank // !4 the water filter has to come out and the descaler has to go in the bean hopper}. {6 Vinegar is not a safe substitute. // -} {2 Hard water makes this come round sooner. // -}
    - |
      {1 ~ I'm sorry, I don't have any information on what a flashing orange light means on Brewmont machines.} For descaling, filters or steam button questions, the manual is your best bet.
- question: How much parental leave do we get?
  golden: |
    - {1 Birth parents get 18 weeks at full pay.}
    - {2 Other parents get 8 weeks at full pay.}
    - {3 You need six months of service to qualify.}
    - {4 Tell HR at least 30 days before the leave starts.}
  answers:
    - |
      {3 Once you've been with us half a year // ! From your very first day}, {1,2 you keep your whole salary for 18 weeks if you gave birth, or 8 weeks if you didn't // !1 you keep half your salary for 18 weeks if you gave birth, or all of it for 8 weeks if you didn't // ~2 you keep your whole salary for 18 weeks if you gave birth}. {4 HR needs a minimum of 30 days' warning. // ! HR needs to hear within 30 days of the leave starting. // -} {+ It's worth planning a handover with your team. // ! The company also pays a $1,000 baby bonus.}
    - |
      | Item | Policy |
      |---|---|
      | Notice to HR | {4 30+ days ahead // ~ In good time} |
      | Eligibility | {3 6 months' employment // ! 6 years' employment} |
      | Non-birth parent | {2 8 weeks, fully paid // ! 8 weeks, unpaid} |
      | Birth parent | {1 18 weeks, fully paid} |

      {+ Source: Employee Handbook, section 7.}
- question: When do the pottery classes run?
  golden: |
    Thanks for asking! Here's this term's timetable:
    - {1 Beginners: Mondays at 6 pm, with Ines}
    - {2 Wheel throwing: Wednesdays at 7 pm, with Tobias}
    - {3 Glazing: Saturdays at 10 am, with Mei}

    {4? Saturdays tend to be the liveliest.} We hope to see you at the studio!
  answers:
    - |
      {3 Mei teaches glazing on Saturday mornings at ten. // ! Mei teaches glazing on Sunday mornings at ten.} During the week, {1 newcomers can join Ines on Monday evenings at six // ~ newcomers can join Ines one evening}, and {2 Tobias takes the wheel class at 19:00 each Wednesday // ! Tobias takes the wheel class at 07:00 each Wednesday}. {+ Wear something you don't mind getting muddy. // ! Your first two classes are on us.}
    - |
      | Day | Time | Class and tutor |
      |---|---|---|
      | {1 Mon | 18:00 | Beginners (Ines) // ! Mon | 18:00 | Advanced (Ines)} |
      | {2 Wed | 19:00 | Wheel throwing (Tobias) // ! Wed | 19:00 | Wheel throwing (Mei)} |
      | {3 Sat | 10:00 | Glazing (Mei)} |

      {4 Expect the most buzz at the weekend. // -}
    - |
      We've three a week. {1 ! Monday at 6 pm is wheel throwing with Tobias}, {2 ! Wednesday at 7 pm is the beginners' group with Ines}, and {3 Mei does glazing on Saturday at 10 am}.
- question: How does pagination work in the Ledgerly API?
  golden: |
    {1 List endpoints use cursor pagination.} {2 Pass the `next_cursor` from the response as the `after` parameter.} {3 `limit` defaults to 25} and {4 can be at most 200}. {5 When `next_cursor` is null, you have reached the last page.} {6? Cursors keep results stable while new records arrive.}
  answers:
    - |
      {1 It's cursor-based. // ! It's based on page numbers.}

      1. Make a first call. {3,4 You get 25 records unless you set `limit`, which tops out at 200. // !4 You get 25 records unless you set `limit`, which has to be 200 or more. // !3 You get 200 records unless you set `limit`, and 200 is also the ceiling.}
      2. {2 Copy `next_cursor` into `after` on the following call. // ! Copy `next_cursor` into `before` on the following call.}
      3. {5 Keep going until that field comes back null. // ! Keep going until you get a 404. // ~ Repeat as needed.}

      {+ A simple `while` loop does the job.}
    - |
      | Name | Meaning |
      |---|---|
      | `after` | {1,2 The cursor to page from: the previous response's `next_cursor` // !2 The cursor to page from: the previous response's `request_id`} |
      | `limit` | {3 25 if omitted}; {4 max 200 // ! no upper bound} |
      | `next_cursor` | {5 null means there is nothing left to fetch // ! null means the request should be retried} |

      {+ Treat cursors as opaque strings; don't try to parse them. // ! Paging past the tenth page requires an Enterprise key.}
- question: How do I make a simple caramel sauce?
  golden: |
    You'll love this one! {1 Melt 200 g sugar over medium heat until amber}, {2 without stirring}. {3 Take the pan off the heat}, then {4 whisk in 90 g butter}. {5 Slowly add 120 ml warm cream.} {6? It will bubble up dramatically.} {7? It's lovely over ice cream.} Enjoy!
  answers:
    - |
      **You need:** sugar, butter, cream.

      1. {1,2 Let 200 g of sugar turn golden brown on a medium flame, and leave the spoon alone. // !2 Let 200 g of sugar turn golden brown on a medium flame, stirring all the while.}
      2. {3 Pull it off the stove. // ! Turn the flame up high.}
      3. {4 Beat in the butter (90 g). // ! Beat in the flour (90 g).}
      4. {5 Trickle in 120 ml of warmed cream. // ! Tip in 120 ml of ice-cold cream in one go.} {6 Expect some foaming. // -}

      {+ A pinch of salt makes it salted caramel.}
    - |
      {1 Cook 200 g sugar on medium to an amber colour // ! Cook 200 g sugar on medium until it's black // ~ Cook some sugar}; {2 don't stir it}. {3,4 Before whisking in 90 g butter, remove the pan from the burner. // !3 After whisking in 90 g butter, remove the pan from the burner.} {5 Last comes 120 ml warm cream, a little at a time. // -} {+ Careful, hot sugar burns badly. // !2 Do give the sugar a good stir every few seconds as it melts.}
    - |
      {5 ! Start by pouring 120 ml warm cream into the empty pan.} {4 ! Whisk in 90 g butter}, and {1 ! then add 200 g sugar and heat on medium till amber}. {3 ! Keep it on the heat throughout.} {7 Serve with ice cream.}
- question: What does this parking sign say?
  golden: |
    {1 Parking is limited to 2 hours, Monday to Friday, 8 am to 6 pm.} {2 Zone C permit holders are exempt from the limit.} {3 No one may park on Tuesdays from 6 to 8 am}, {4? when the street is cleaned}. {5? The sign is white with green lettering.}
  answers:
    - |
      - **Weekdays, 08:00–18:00:** {1 two hours at most // ! two hours at least}{2 , unless you have a Zone C permit // ! , including cars with a Zone C permit // -}
      - **Street cleaning:** {3,4 everybody has to be gone between 6 and 8 on Tuesday mornings // !3 everybody has to be gone between 6 and 8 on Thursday mornings}

      {+ Check the kerb for other markings too. // ! Overstaying costs $90.}
    - |
      {3 Tuesday 6–8 am is off limits to all cars. // ! Tuesday 6–8 am is off limits to all cars but permit holders'.} {1 On working days you can stay a couple of hours between 8 am and 6 pm // ! On weekends you can stay a couple of hours between 8 am and 6 pm // ~ There's a time limit during the day}, and {2 that cap doesn't apply with a Zone C permit // ! that cap doesn't apply with a Zone D permit}.
- question: I lost my work laptop. What should I do?
  golden: |
    Sorry to hear that. {1 Call the security desk on extension 4400 within one hour.} {2 They will wipe the laptop remotely.} {3 Change your password from another device.} {4 If it was stolen, file a police report too.} {5? These things happen, and quick reporting protects customer data.} Anything else I can do?
  answers:
    - |
      1. {1 Ring Security (x4400); you have 60 minutes to do so. // ! Ring Security (x4400); you have until the end of the week to do so. // ~ Let somebody know soon.} {2 They'll erase it from afar. // ! You'll need to erase it from afar yourself.}
      2. {3 Use your phone or another computer to set a new password. // ! Keep your present password so IT can trace sign-ins.}
      3. {4 Theft also has to go to the police. // ! Theft should be kept from the police. // -}

      {+ Jot down where you last saw it. // ! The replacement cost will come out of your pay.}
    - |
      {4 In the case of theft, the police need a report. // ~ Theft is a little different.} Either way, {1,2 phone the security desk at 4400 inside the hour so they can do a remote wipe // !1 phone the facilities desk at 4040 inside the hour so they can do a remote wipe}, and {3 reset your password on a different machine}. {+ Don't be embarrassed; it's more common than you'd think. // !1 It's fine to wait a day or two first in case it turns up.}
    - |
      {1 ~ I understand that you've lost your work laptop and want to know whom to call.} {3 ~ Unfortunately I can't advise on passwords, remote wipes or police reports.} Is there something else I can help with?
- question: What's on this receipt?
  golden: |
    It's from {1 Harlow's Deli}, dated {2 14 March}.
    - {3 Turkey sandwich: $9.50}
    - {4 Tomato soup: $5.00}
    - {5 Lemonade: $3.25}

    {6 The total with tax is $19.17}, {7 paid by Visa}.
  answers:
    - |
      {6,7 You put $19.17, tax included, on a Visa card // !7 You paid $19.17, tax included, in cash // !6 You put $19.17, before tax, on a Visa card} at {1 Harlow's Deli // ! Barlow's Diner} on {2 March 14th // ! May 14th}. That covered {3,4,5 a $3.25 lemonade, a $5 bowl of tomato soup and a $9.50 turkey sandwich // !4 a $3.25 lemonade, a $9 bowl of tomato soup and a $9.50 turkey sandwich // ~5 a $5 bowl of tomato soup and a $9.50 turkey sandwich}.
    - |
      | Field | Value |
      |---|---|
      | Shop | {1 Harlow's Deli} |
      | Date | {2 Mar 14 // ~ Hard to read} |
      | Drink | {5 Lemonade, $3.25 // ! Iced tea, $3.25} |
      | Soup | {4 Tomato, $5.00} |
      | Sandwich | {3 Turkey, $9.50 // ! Tuna, $9.50} |
      | Total incl. tax | {6 $19.17 // ! $17.19} |
      | Card | {7 Visa} |

      {+ Shall I format this for an expense claim?}
