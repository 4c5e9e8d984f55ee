- question: How do I introduce new fish to my tank?
  golden: |
    How exciting! {1 Float the sealed bag in the tank for 15 minutes} {2? to match the temperature}. {3 Then add a cup of tank water to the bag every five minutes, three times.} {4 Net the fish into the tank} and {5 throw the bag water away}. {6? They may hide at first.} Enjoy them!
  answers:
    - |
      1. {1 Let the unopened bag bob on the surface for a quarter of an hour. // ! Let the unopened bag sit on a radiator for a quarter of an hour.}
      2. {3 Mix in three cups of aquarium water, one every 5 minutes. // ! Mix in three cups of tap water, one every 5 minutes. // ~ Mix in a little water.}
      3. {4 Lift the fish across with a net.}
      4. {5 The shop's water goes down the drain. // ! The shop's water goes into the tank too. // -}
    - |
      {4,5 Move them over by net, discarding the water they came in // !5 Move them over by net, then pour in the water they came in}, but not before acclimatising them. That means {1 15 minutes with the closed bag afloat in the tank // ! 15 hours with the closed bag afloat in the tank}, followed by {3 three rounds of adding a cup of tank water at five-minute intervals}. {6 Shyness to begin with is normal. // -} {+ Dim lights help them settle.}
    - |
      {4 ! As soon as you're home, net the fish into the tank.} {1 ! Next float the bag for 15 minutes}, {3 ! adding a cup of tank water every five minutes}, and {5 then throw its water out}.
- question: What are the rate limits per tier?
  golden: |
    {1 Sandbox keys get 10 requests per second}, {2 Growth keys 100} and {3 Scale keys 1,000}. {4 Limits apply per organisation, not per key.} {5 Batch calls count as one request.} {6? The limiter is a token bucket.}
  answers:
    - |
      | Tier | Requests/s |
      |---|---|
      | Scale | {3 1k // ! 10k // ! Unlimited} |
      | Growth | {2 100} |
      | Sandbox | {1 10 // ~ Low} |

      {4 All of an organisation's keys share the one allowance. // ! Each of an organisation's keys has its own allowance.} {5 A batch uses up just a single request. // ! A batch uses up one request per item. // -}
    - |
      {1,2,3 Each second you may make ten calls on Sandbox, a hundred on Growth or a thousand on Scale. // !1 You may make ten calls a minute on Sandbox, a hundred a second on Growth or a thousand a second on Scale.} {4 Creating more keys won't raise that, since it's counted for the whole org. // ~ There's some nuance in how it's counted.} {5 Batching helps: the whole batch is one call.} {+ Exponential backoff is a good idea. // ! Excess calls are billed at a cent each.}
- question: When are the exams?
  golden: |
    Here's your timetable:

    | Paper | Date | Room |
    |---|---|---|
    | Statistics | {1 3 June, 9 am} | {2 Great Hall} |
    | Economics | {3 5 June, 2 pm} | {4 Room 114} |
    | Law | {5 10 June, 9 am} | {6 Sports Centre} |

    {7 Bring your student card.} {8? Results usually follow in July.} Best of luck!
  answers:
    - |
      {1,2 You begin with Statistics in the Great Hall at 9 on the morning of June 3. // !2 You begin with Statistics in the Small Hall at 9 on the morning of June 3.} {3,4 Economics is on the 5th at 14:00, in 114. // !3 Economics is on the 5th at 09:00, in 114. // ~4 Economics is on the 5th at 14:00.} {5,6 Law wraps things up on the 10th, 9 am, at the Sports Centre.} {7 Don't forget your student ID. // ! You won't need your student ID. // -}
    - |
      - **Law:** {6 Sports Centre // ! online}, {5 June 10 at 09:00 // ! July 10 at 09:00}
      - **Economics:** {4 Room 114 // ! Room 141}, {3 June 5 at 14:00}
      - **Statistics:** {2 Great Hall}, {1 June 3 at 09:00 // ~ early June}

      {7 Have your student card with you.} {+ Aim to get there 15 minutes early. // ! Notes are allowed in all three.}
    - |
      {5 ! Law is first, on 3 June at 9 am}, {6 in the Sports Centre}. {3,4 Economics follows on 5 June at 2 pm in Room 114}, and {1 ! Statistics is on 10 June at 9 am} {2 in the Great Hall}. {7 Take your student card.}
- question: What should I do in a power cut?
  golden: |
    {1 Keep the fridge and freezer closed}; {2 a full freezer stays safe for 48 hours}. {3 Unplug computers and TVs.} {4 Run generators outdoors only}, {5? as they give off carbon monoxide}. {6 Stay ten metres from fallen lines.}
  answers:
    - |
      - **Food:** {1 don't open the fridge or freezer // ! prop open the fridge and freezer}. {2 A packed freezer is good for two days. // ! A packed freezer is good for two weeks.}
      - **Electronics:** {3 pull the plugs on TVs and PCs. // ! leave TVs and PCs plugged in.}
      - **Generator:** {4 never indoors. // ! outdoors or in the garage. // ~ take care with it.}
      - **Downed cables:** {6 keep 10 m back.}
    - |
      {6 Go no nearer than ten metres to a line that's down // ! Go no nearer than one metre to a line that's down // ~ Watch out for any line that's down}, and {4,5 because of carbon monoxide, a generator belongs outside}. {3 Disconnect your television and computer. // -} {1,2 Leave both fridge and freezer shut; frozen food lasts 48 hours if the freezer is full. // !2 Leave both fridge and freezer shut; frozen food lasts 48 hours if the freezer is nearly empty.} {+ Torches are safer than candles. // !4 If it's raining, the generator can go in the basement.}
- question: How do I book a meeting room?
  golden: |
    Easy! {1 Add the room as an attendee in your calendar invite.} {2 Check in on the door tablet within ten minutes of the start}, {3 or the booking is released}. {4 The boardroom needs approval from Facilities.} {5? The rooms are all named after rivers.} Have a productive one!
  answers:
    - |
      1. {1 Invite the room to your event, as you would a person. // ! Write the room's name on the sheet at reception.}
      2. {4 For the boardroom, wait for Facilities to agree. // ! For any room, wait for Facilities to agree. // -}
      3. {2,3 Tap the screen by the door in the first 10 minutes, otherwise you lose the room. // !3 Tap the screen by the door in the first 10 minutes, otherwise your team is fined.}
    - |
      {3 A room is freed up for others} {2 if no one has checked in on its door tablet ten minutes in // ! if no one has checked in on its door tablet half an hour in // ~ if it seems unused}. To reserve one, {1 put it on the attendee list of the calendar invite}. {4 Facilities has to OK boardroom bookings. // ! The CEO's assistant has to OK boardroom bookings.} {+ Please cancel if plans change. // ! Bookings are capped at two per week.}
    - |
      {1 ~ Meeting rooms are a great way to get some focused time with your attendees!} {2 ~ Each has a tablet on the door}, and {4 ~ the boardroom is the largest}. Let me know if there's anything else.
- question: What does the wine label say?
  golden: |
    {1 It's a 2019 Tempranillo} from {2 Bodega Almendral} in {3 Rioja}. {4 It's 13.5% alcohol}, was {5 aged 18 months in oak} and {6 contains sulphites}. {7? There's a drawing of an almond tree.}
  answers:
    - |
      - **Producer:** {2 Bodega Almendral // ! Bodega Alameda}
      - **Region:** {3 Rioja // ! Ribera del Duero}
      - **Grape and vintage:** {1 Tempranillo, 2019 // ! Garnacha, 2019 // ~ A red of some age}
      - **ABV:** {4 13.5%}
      - **Ageing:** {5 a year and a half in oak // ! a year and a half in steel}
      - **Allergens:** {6 sulphites // ! none}
    - |
      {2,3 Rioja's Bodega Almendral made this} {1 Tempranillo in 2019 // ! Tempranillo in 2016}, {5 leaving it in oak for 18 months // ! leaving it in oak for 18 years}. {4 The strength is 13.5%. // ~ It's fairly strong.} {6 There's a sulphite warning. // ! It's marked sulphite-free. // -} {+ It should go well with lamb.}
- question: How do I replace a failed disk in the NAS?
  golden: |
    Don't panic, your data should be fine.
    1. {1 Back up the volume.}
    2. {2 Pull only the disk with the red light.}
    3. {3 Insert a disk of equal or larger size.}
    4. {4 Click Repair in Storage Manager.}

    {5 Don't power off during the rebuild.} {6? It often runs overnight.} Let me know how it goes.
  answers:
    - |
      {1 Make a backup before you remove anything. // ! Make a backup once the rebuild has finished. // -} {2 The drive showing red comes out, and no other // ! The drive showing green comes out, and no other}; {3 its replacement can't be smaller // ! its replacement can't be larger // ~ its replacement goes in}. {4 Start the rebuild with Storage Manager's Repair button // ! Start the rebuild with Storage Manager's Format button}, and {5 keep the NAS switched on till it ends}.
    - |
      | Step | Do | Watch out |
      |---|---|---|
      | Prepare | {1 Copy the volume somewhere safe} | |
      | Remove | {2 The red-lit drive alone // ! All the drives} | |
      | Insert | New drive | {3 At least the same capacity // ! Any capacity will do} |
      | Rebuild | {4 Storage Manager → Repair} | {5 No shutting down meanwhile // ! Reboot halfway through} |

      {+ Things may feel slower while it works. // !5 Feel free to switch it off at night while it rebuilds.}
    - |
      {2 ! Take out the red-lit disk straight away} and {3 fit one at least as big}. {4 Hit Repair in Storage Manager} and {5 leave the power on}. {1 ! When everything's finished, back up the volume.}
- question: What does the bike hire cost?
  golden: |
    {1 It's €1 to unlock}, then {2 15 cents a minute for a regular bike} or {3 30 cents for an e-bike}. {4 The €12 monthly pass removes the unlock fee.} {5 Parking outside a dock costs €10.}
  answers:
    - |
      | Charge | Amount |
      |---|---|
      | E-bike | {3 €0.30/min // ! €0.30/hour} |
      | Pedal bike | {2 €0.15/min // ! €0.50/min} |
      | Unlocking | {1 €1} {4 (nothing with the €12-a-month pass) // ! (half price with the €12-a-month pass) // -} |
      | Not returning to a dock | {5 €10 // ! Free} |
    - |
      {2,3 Electric bikes run at 30c per minute, twice the 15c for ordinary ones. // !3 Electric bikes run at 15c per minute, just like ordinary ones.} {1 Every ride starts with a one-euro unlock charge}, {4 which pass holders (€12 monthly) don't pay // ! and pass holders (€12 monthly) pay that but no minutes}. {5 Leave it undocked and you're charged ten euros. // ~ Try to leave it in a dock.} {+ Check the brakes before setting off. // ! A €50 deposit is held on your card.}
- question: How is overtime paid?
  golden: |
    Good question. {1 Hours beyond 40 a week are paid at 1.5 times your rate}, and {2 public holidays at double}. {3 Your supervisor must approve overtime in advance.} {4 You may take time off instead of pay.} {5 Salaried managers don't qualify.} {6? December is usually the busiest month.} Hope that's clear!
  answers:
    - |
      - {2 Public holidays: 2× // ! Public holidays: 3× // ! Sundays: 2×}
      - {1 Past 40 hours in a week: time and a half // ! Past 35 hours in a week: time and a half}
      - {4 Time in lieu is available if you prefer // ! Time in lieu must be taken in place of pay}
      - {3 Get your supervisor's go-ahead first // ! Tell your supervisor afterwards // -}
      - {5 Not for managers on a salary}
    - |
      {5 Salaried managers aside // ! Salaried managers included}, {1 staff earn 50% extra once they pass forty hours in the week // ~ staff earn a bit extra for long weeks} and {2 twice their usual pay on a public holiday}. {3 It only counts if your supervisor agreed beforehand.} {4 You can swap the money for leave. // -} {+ Keep your own note of the hours. // ! You also get a meal voucher for each late shift.}
    - |
      {1 ! You get double pay for hours over 40 a week} and {2 ! time and a half on public holidays}, {3 with your supervisor's prior approval}. {4 Time off is an alternative}, and {5 salaried managers are excluded}.
- question: My sourdough starter isn't rising. What's wrong?
  golden: |
    {1 It's most likely too cold}; {2 keep it at 24–27°C}. {3 Feed it twice a day} with {4 equal weights of flour and water}. {5? Grey liquid on top just means it's hungry.} {6 Throw it out if you see pink streaks.}
  answers:
    - |
      | Check | Advice |
      |---|---|
      | Temperature | {1 Probably too low // ! Probably too high}; {2 aim for 24 to 27°C // ! aim for 44 to 47°C} |
      | Feeding | {3 Two times daily // ! Two times weekly}, {4 1:1 flour to water by weight // ! 2:1 flour to water by weight} |
      | Pink streaks | {6 Bin it // ! Stir them in} |
    - |
      {1,2 Odds are it needs more warmth, somewhere between 24 and 27°C. // ~2 Odds are it needs more warmth.} {3,4 Morning and evening, give it the same weight of water as of flour. // !4 Morning and evening, give it the same weight of milk as of flour.} {5 A grey layer is harmless hunger. // -} {6 Streaks of pink mean it has to go. // -} {+ A rubber band round the jar shows how far it climbs. // !6 Any pink bits can simply be scraped off and the rest used.}
