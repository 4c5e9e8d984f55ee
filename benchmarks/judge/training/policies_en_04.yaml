- question: Is my laptop insured if it's stolen from my car?
  golden: |
    {1 Yes, if the car was locked and the laptop was out of sight.} {2 Thefts between 10 pm and 6 am are excluded.} {3 Report it to the police within 24 hours.} {4 You pay the first £100 of the claim.}
  answers:
    - |
      {1 Yes, if the car was locked and the laptop out of sight. // ~ Yes, if the car was locked. // ! Yes, if the car was locked or the laptop out of sight.} {2 Thefts between 10 pm and 6 am are excluded. // -} {3 Tell the police within 24 hours.} {4 You pay the first £100. // ! We pay only the first £100.} {+ Note down the serial number now. // !2 So you can sleep easy with it in the boot overnight.} {+ Our claims team can guide you. // ! A courtesy laptop is sent the same day.}
    - |
      You're covered when all of these hold:
      - {1 it was hidden from view in a locked vehicle}
      - {2 it was taken after 6 am and before 10 pm // ! it was taken after 10 pm and before 6 am}
      - {3 the police hear about it inside a day // ~ the police hear about it // ! your employer hears about it inside a day}

      {4 A £100 excess applies. // ~ An excess applies.} {+ On an £800 claim you'd get £700. // !4 On an £800 claim you'd get the whole £800.} {+ Taking it with you is safest. // !1 Leaving it on the passenger seat won't affect your claim.}
- question: How do I swap a shift with a coworker?
  golden: |
    Sure thing! The rules for swaps:
    - {1 Both of you confirm in the scheduling app at least 48 hours ahead.}
    - {2 Your coworker must hold the same role.}
    - {3 The swap can't put either of you into overtime.}

    {4 The shift stays yours until a manager approves.} {5? Approvals usually take a few hours.} Hope it works out!
  answers:
    - |
      - {1 You both confirm in the app at least 48 hours ahead. // ~ You both confirm in the app. // ! One of you confirms in the app at least 48 hours ahead.}
      - {2 Your coworker must have the same role.}
      - {3 It can't push either of you into overtime. // -}
      - {4 The shift is yours until a manager approves. // ! The shift is your coworker's until a manager approves.}

      {+ The team chat is a good place to ask. // !2 A cashier can happily take a cook's shift.} {+ Keep an eye on your notifications. // !4 As soon as your friend says yes, you're off the hook.}
    - |
      {2,3 Find someone who does the same job as you, and make sure neither of you would end up on overtime. // ~3 Find someone who does the same job as you. // !2 Find someone in any job, and make sure neither of you would end up on overtime.} {1 With two days or more to spare, each of you accepts the trade in the scheduler. // ! With two hours or more to spare, each of you accepts the trade in the scheduler.} {4 Without management's OK, you're still expected to turn up. // ! Without a reply from management, you can assume it's gone through.} {+ Earlier is always better. // ! You get three swaps per quarter.} {+ Double-check the dates. // ! Whoever covers gets $2 more an hour.}
- question: How do I take out and clean my contact lenses?
  golden: |
    {1 Wash and dry your hands first.} {2 Take the lenses out before removing make-up.} {3 Rub each with solution for 20 seconds}, {4 then soak them in fresh solution for at least six hours}. {5 Never use tap water on the lenses or case.}
  answers:
    - |
      {1 First wash and dry your hands.} {2 Take the lenses out before removing make-up. // ! Take the lenses out after removing make-up.} {3 Rub each with solution for 20 seconds, // ~ Give each a wipe,} {4 then soak in fresh solution for at least six hours. // ! then soak in yesterday's solution for at least six hours.} {5 Never use tap water on the lenses or case. // ~ Never use tap water on the lenses.} {+ Starting with the same eye avoids mix-ups. // !5 Run the little pot under the faucet each morning to keep it fresh.} {+ Close the plughole in case you drop one. // ! We replace torn lenses free.}
    - |
      - {1 Don't touch your eyes until your hands are clean and dry.}
      - {2 Make-up comes off only once the lenses are out. // ! Lenses come out only once the make-up is off.}
      - {3,4 They need six hours or more in new solution, after a 20-second rub with it. // ~3 They need six hours or more in new solution. // !4 They need six hours at most in new solution, after a 20-second rub with it.}
      - {5 Keep both lenses and case away from water from the tap.}

      {+ Overnight is the easy way to get those hours. // !4 Topping up last night's liquid makes the bottle last.} {+ Short nails help. // !3 A soak alone does the job, so skip the rubbing.}
    - |
      1. {2 ! Remove your make-up, then take the lenses out.}
      2. {3 Rub each with solution for 20 seconds.}
      3. {1 ! Wash and dry your hands.}
      4. {4 Soak the lenses in fresh solution for at least six hours.}

      {5 Never use tap water on the lenses or case.}
- question: Can I transfer my concert ticket to a friend?
  golden: |
    {1 Standard tickets can be transferred free in the app until two hours before doors open.} {2 Student tickets can go only to another student.} {3 Each ticket can be transferred once.} {4 Screenshots are not accepted at the gate.}
  answers:
    - |
      {1 You can transfer standard tickets free in the app until two hours before doors open. // ~ You can transfer standard tickets free in the app. // ! You can transfer standard tickets free in the app until two hours after doors open.} {2 Student tickets can only go to another student.} {3 Each ticket transfers once. // ! Each ticket transfers as often as you like.} {4 Screenshots aren't accepted. // -} {+ Remind your friend to charge their phone. // !4 Or just text them a picture of the barcode to show at the door.} {+ Enjoy the show! // ! The recipient pays a $6 acceptance fee.}
    - |
      | Question | Answer |
      |---|---|
      | How? | {1 In the app, $0 for standard tickets, no later than 2 hours before doors // ! At the box office, $8 for standard tickets, no later than 2 hours before doors} |
      | Student rate? | {2 Recipient must be a student too // ! Recipient can be anyone} |
      | How often? | {3 A single time per ticket} |
      | Screen grabs? | {4 Won't get them in // ! Fine if legible} |

      {+ Check their email address carefully. // !3 If they can't make it either, they can pass it along again.} {+ Doing it the day before avoids a rush. // !1 You can even do it in the queue as the doors open.}
- question: How much bereavement leave do I get?
  golden: |
    I'm so sorry for your loss. You're entitled to:

    | Relationship | Paid leave |
    |---|---|
    | Partner, child or parent | {1 5 days} |
    | Grandparent or in-law | {2 2 days} |

    {3 You get one extra day if the funeral is over 300 miles away.} {4 No documents are required.} {5? Counselling is available through our assistance line.} Please take care.
  answers:
    - |
      I'm sorry. You get {1 five paid days for a partner, child or parent // ! five unpaid days for a partner, child or parent} and {2 two for a grandparent or in-law. // ~ two for a grandparent.} {3 There's an extra day if the funeral is over 300 miles away. // ~ There's an extra day as well.} {4 No documents are required. // ! A death certificate is required.} {+ Let your manager know when you can. // ! The company also pays your airfare.} {+ Look after yourself. // !4 Just bring the obituary when you're back so we can release the pay.}
    - |
      My condolences.
      - {1,2 Losing a grandparent or an in-law gives you two days on pay; a parent, partner or child, five. // !1 Losing a grandparent or an in-law gives you two days on pay, as does a parent, partner or child.}
      - {3 Travelling more than 300 miles for the service adds a day. // ! Travelling less than 300 miles for the service adds a day.}
      - {4 We won't ask for proof. // -}

      {5 Our assistance line offers counselling. // -} {+ HR can talk things through with you. // ! The days are deducted from your vacation.} {+ For a parent's funeral 500 miles off, that's six days. // !2 For your grandmother's local funeral, that's the full five days.}
- question: How do I bleed my radiators?
  golden: |
    It's a quick job:
    1. {1 Turn the heating off and let the radiators cool.}
    2. {2 Open the bleed valve a quarter turn.}
    3. {3 Close it when water comes out.}
    4. {4 Check boiler pressure and top up if it's below 1 bar.}

    {5? The hissing is trapped air.} Stay warm!
  answers:
    - |
      1. {1 Turn the heating off and let the radiators cool. // ~ Turn the heating off.}
      2. {2 Open the bleed valve a quarter turn. // ! Unscrew the bleed valve completely.}
      3. {3 Close it when water comes out. // ! Close it when air comes out.}
      4. {4 Check boiler pressure and top up if below 1 bar. // ~ Top up the boiler. // ! Check boiler pressure and top up if above 1 bar.}

      {+ Hold a rag under the valve. // !1 It works best while they're piping hot.} {+ Hardware shops sell the keys. // ! Tenants need written consent first.}
    - |
      {1,2 Before giving the bleed screw a quarter twist, switch the system off and wait until everything's cold.} {5 You'll hear air escaping. // -} {3 Tighten up again as soon as it starts to dribble. // ! Tighten up again once a bucketful has drained.} {+ Protect the carpet, as it can be dirty. // !2 Take the screw right out for a faster result.} {4 Afterwards, a boiler gauge reading under 1 bar means it needs refilling. // ! Afterwards, a boiler gauge reading under 1 bar is just what you want.} {+ Call us if cold spots remain. // ! If cold spots remain, our engineer's visit is free.}
    - |
      {2 ! Open the bleed valve a quarter turn} and {3 close it when water comes out}. After that, {1 ! turn the heating off and let the radiators cool}. {4 Check boiler pressure and top up if it's below 1 bar.}
- question: How do I avoid the monthly fee on my checking account?
  golden: |
    {1 The $12 fee is waived if you keep a $1,500 balance every day or receive $500 a month in direct deposits.} {2 Transfers from your own accounts don't count as direct deposits.} {3 Customers under 25 never pay the fee.}
  answers:
    - |
      {1 We waive the $12 fee if you keep $1,500 every day or get $500 a month in direct deposits. // ! We waive the $12 fee if you keep $1,500 every day and also get $500 a month in direct deposits.} {2 Transfers from your own accounts don't count as direct deposits. // -} {3 Under-25s never pay it. // ! Over-25s never pay it.} {+ A low-balance alert can help. // !2 Moving $500 over from your savings each month ticks the deposit box.} {+ Your statement shows whether it was waived. // ! We'll also refund last year's fees on request.}
    - |
      Any one of these saves you the $12:
      - {3 being 24 or younger // ~ being young}
      - {1 never dipping below $1,500, or having $500 direct-deposited monthly // ! averaging $1,500 over the year, or having $500 direct-deposited annually}

      {2 Money you send yourself from another account isn't a qualifying deposit. // ! Money you send yourself from another account is a qualifying deposit.} {+ A paycheck is the usual route. // ! You must also make ten card purchases a month.} {+ Ask us if you'd like to compare accounts. // !3 A 20-year-old with a low balance will see the charge like anybody else.}
- question: I missed my thyroid tablet. What should I do?
  golden: |
    {1 Take it as soon as you remember, unless it is almost time for the next dose.} {2 Never take two at once.} {3 Keep it four hours apart from iron or calcium.} {4 Call the clinic if you miss three days in a row.}
  answers:
    - |
      {1 Take it when you remember, unless the next dose is almost due. // ~ Take it when you remember.} {2 Never take two at once.} {3 Keep it four hours from iron or calcium. // ~ Keep it four hours from iron.} {4 Call us if you miss three days running. // ! Call us if you miss three weeks running.} {+ A pill organiser can help. // !2 An extra one alongside tomorrow's will get you back on track.} {+ One slip is rarely a problem. // !3 Swallowing it with your calcium chew is an easy way to remember.}
    - |
      - **Next dose a long way off?** {1 Have it now; otherwise skip it. // ! Skip it; otherwise have it now.}
      - **Doubling up?** {2 Don't. // ! Fine as a one-off.}
      - **Supplements?** {3 Calcium and iron need a four-hour gap. // ! Calcium and iron should be taken with it.}
      - **Three straight days missed?** {4 Phone the clinic. // ~ Try not to let that happen.}

      {+ A daily alarm is worth setting. // !4 Even after a week without, just restart; we don't need to hear.} {+ Your pharmacist can also advise. // ! Each missed dose means a repeat blood test.}
- question: How do I move my domain to another registrar?
  golden: |
    Sorry to see you go! Here's how:
    1. {1 Unlock the domain in your dashboard.}
    2. {2 Request the auth code, which is valid for seven days.}
    3. {3 Give it to the new registrar.}
    4. {4 Close your account only after the transfer completes.}

    {5 Domains under 60 days old can't be moved.} All the best!
  answers:
    - |
      {1 Unlock the domain in your dashboard, // ! Lock the domain in your dashboard,} {2 request the auth code (valid seven days) // ~ request the auth code} and {3 give it to the new registrar.} {4 Close your account only after the transfer completes. // -} {5 Domains under 60 days old can't be moved. // ! Domains over 60 days old can't be moved.} {+ Save a copy of your DNS records too. // ! We charge a $15 release fee.} {+ Treat the code like a password. // !2 The code keeps indefinitely, so use it whenever suits.}
    - |
      {5 You need to have had the name for 60 days or more. // ~ Some names aren't eligible.}

      - {3 Your new provider will need an authorisation code from you. // ! Our support team, not your new provider, will need the authorisation code.}
      - {1,2 Before asking us for it, turn off the lock in the dashboard; the code lasts a week. // ~1 Ask us for it; the code lasts a week.}
      - {4 Keep your account open until the move is finished. // ! Shut your account so the move can begin.}

      {+ Watch your inbox for updates. // !5 Registered it yesterday? You can get going right now.} {+ Thanks for having been with us. // ! Unused months are refunded automatically.}
    - |
      1. {1 Unlock the domain in your dashboard.}
      2. {2 Request the auth code, valid for seven days.}
      3. {4 ! Close your account.}
      4. {3 Give the code to the new registrar to start the transfer.}

      {5 Domains under 60 days old can't be moved.}
- question: Can I check out late?
  golden: |
    Of course! {1 Standard checkout is 11 am.} After that:
    - {2 Until 2 pm costs $30}, {3 free for Gold members}.
    - {4 After 2 pm, a full night is charged.}

    {5 Late checkout depends on availability, so ask the night before.} {6? Many guests enjoy a last swim.} Enjoy your stay!
  answers:
    - |
      {1 Checkout is at 11 am.} {2,3 Staying until 2 pm costs $30, or is free for Gold members. // ~3 Staying until 2 pm costs $30. // !3 Staying until 2 pm costs $30, or half that for Gold members.} {4 After 2 pm we charge a full night. // ! After 2 pm we charge by the hour.} {5 It depends on availability, so ask the night before. // ~ Ask the night before.} {+ Reception will be glad to check. // !5 The room is guaranteed to be yours if you want it.} {+ Leave your key at the desk. // ! Lunch is included.}
    - |
      {5 If we have space, yes; enquire the previous evening. // ! Always, and there's no need to tell us.}

      | Leave by | Cost |
      |---|---|
      | {1 11:00, the usual time // ! Noon, the usual time} | Nothing extra |
      | 14:00 | {2 $30 // ! $30 an hour}; {3 $0 with Gold status // ! $0 with Silver status} |
      | Later | {4 Another night's rate // ~ Ask us} |

      {+ Gold guests leaving at one pay nothing. // !4 Gold guests can linger till dinner and pay nothing.} {+ Safe travels home. // ! A housekeeping surcharge applies on weekends.}
- question: Who pays if my tools are damaged on site?
  golden: |
    {1 The company replaces personal tools damaged on a job, up to $400 a year}, {2 if they were on your registered tool list}. {3 Normal wear is not covered.} {4 Tell the foreman the same day and keep the broken tool.}
  answers:
    - |
      {1,2 The company replaces them, up to $400 a year, if they were on your registered list. // ~2 The company replaces them, up to $400 a year. // !1 The company replaces them, up to $400 per tool, if they were on your registered list.} {3 Normal wear isn't covered. // -} {4 Tell the foreman the same day and keep the broken tool. // ~ Tell the foreman the same day.} {+ A photo never hurts. // !4 Toss the pieces in the dumpster so nobody gets cut.} {+ Update your list when you buy something. // !3 Bits that have gone blunt over the years can be claimed as well.}
    - |
      **We do**, within limits:
      - {1 Your own kit broken at work is replaced to an annual value of $400. // ! Your own kit broken at work is replaced, with you paying the first $400.}
      - {2 Unregistered items don't qualify. // ! Unregistered items qualify as well.}
      - {3 Nor do things that have simply worn out.}
      - {4 Hang on to it, and let the foreman know before the day's out. // ! Hang on to it, and let the client know before the week's out.}

      {+ Marking your initials on gear is smart. // ! A $25 deductible applies each time.} {+ Never keep using a cracked tool. // ! Any allowance left in December is paid as a bonus.}
- question: How do I do an allergy test before dyeing my hair?
  golden: |
    {1 Mix a little colour with developer and dab it behind your ear.} {2 Leave it unwashed for 48 hours.} {3 Dye your hair only if there is no redness or itching.} {4 Repeat the test before every use, even with the same brand.}
  answers:
    - |
      {1 Mix a little colour with developer and dab it behind your ear. // ! Mix a little shampoo with developer and dab it behind your ear.} {2 Leave it unwashed for 48 hours. // ! Leave it unwashed for 48 minutes.} {3 Only dye your hair if there's no redness or itching. // ~ Then dye your hair.} {4 Repeat before every use, even with the same brand. // -} {+ A cotton bud makes it easy. // !3 A bit of pinkness and tingling just means it's working, so go ahead.} {+ Take out earrings first. // !4 Pass once and you're set for life with that product.}
    - |
      - {2 Allow two full days before colouring, and don't wash the test spot in that time. // ~ Allow some time before colouring.}
      - {1 To make that spot, put a dot of dye blended with developer on the skin at the back of your ear.}
      - {3 Red or itchy? Don't use the product. // ! Red or itchy? Use half as much product.}
      - {4 Every colouring needs a new test, your usual brand included. // ! A new test is needed only when you change brand.}

      {+ For a Saturday evening session, test on Thursday morning. // !2 For a Saturday evening session, test on Saturday morning.} {+ Wear gloves for mixing. // ! A stylist must sign off the result.}
    - |
      {3 ! Start by dyeing your hair.} Then {1 ! mix a little colour with developer and dab it behind your ear}, and {2 leave it unwashed for 48 hours}, watching for redness or itching. {4 Do this every time, even with the same brand.}
