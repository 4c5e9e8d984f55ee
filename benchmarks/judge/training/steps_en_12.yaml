- question: How do I pay a new supplier?
  golden: |
    Happy to walk you through it. {1 Get their bank details on letterhead}, then {2 confirm them by calling a number you found independently}. {3 Add the supplier in Payables} and {4 have a second person approve it}. {5 Only then release the payment.} {6? Invoice fraud is on the rise.} Thanks for checking first!
  answers:
    - |
      {5 No money goes out until all of this is done // ! Send the money now, and do all of this later}:
      - {1 Account details received on headed paper // ! Account details received by text message}
      - {2 Verified by phone, on a number you looked up yourself // ! Verified by phone, on the number in their email // ~ Verified by phone}
      - {3 Supplier created in Payables}
      - {4 Signed off by someone other than you // ! Signed off by you // -}
    - |
      {1,2 Ask for bank details on company letterhead and ring to check them, using an independently sourced number. // ~2 Ask for bank details on company letterhead.} {3,4 A colleague must approve the record you set up in Payables // !4 The supplier must approve the record you set up in Payables} {5 before you pay // ! after you pay}. {6 Scams are getting more common. // -} {+ Be wary of anyone pressing you to hurry. // !2 For amounts under $5,000 you can skip the call.}
    - |
      {1 Get the bank details on letterhead}, {3 add the supplier in Payables} and {5 ! send the payment}. {2 ! Once it has cleared, phone an independently found number to confirm the details} and {4 ! ask a second person for approval}.
- question: How do the three Aerion vacuums differ?
  golden: |
    - **A1**: {1 $149}, {2 corded}, {3 4.8 kg}
    - **A3**: {4 $279}, {5 40-minute battery}, {6 2.6 kg}
    - **A5**: {7 $429}, {8 70-minute battery}, {9 3.1 kg}

    {10 Only the A5 has a HEPA filter.}
  answers:
    - |
      | | A1 | A3 | A5 |
      |---|---|---|---|
      | Weight | {3 4.8 kg} | {6 2.6 kg // ! 2.6 lb} | {9 3.1 kg} |
      | Power | {2 Mains cable // ! 20 min cordless} | {5 40 min cordless} | {8 70 min cordless // ! 90 min cordless} |
      | HEPA | {10 No | No | Yes // ! No | Yes | Yes} |
      | Price | {1 $149} | {4 $279 // ~ Mid-range} | {7 $429} |
    - |
      {4,5,6 The lightest is the $279 A3, at 2.6 kg, running forty minutes a charge. // !5 The lightest is the $279 A3, at 2.6 kg, charging in forty minutes and running all day.} {7,8,9 The A5 lasts an hour and ten minutes, weighs 3.1 kg and costs $429.} {10 Neither of the others has its HEPA filter. // ! Both of the others share its HEPA filter. // -} {1,2,3 For $149, the 4.8 kg A1 plugs into the wall. // !2 For $149, the 4.8 kg A1 is cable-free too.} {+ For stairs, weight matters most. // ! Each comes with a free pet brush.}
- question: What's the bus route 18 stop order?
  golden: |
    Sure! {1 The 18 starts at Central Station}, then calls at {2 Museum Square} and {3 the hospital}, and {4 ends at the airport}. {5 It runs every 20 minutes}, {6 hourly after 9 pm}. {7? The buses are the purple ones.} Safe travels!
  answers:
    - |
      1. {1 Central Station (start) // ! Eastgate Depot (start)}
      2. {2 Museum Square // ! Market Square}
      3. {3 Hospital}
      4. {4 Airport (terminus) // ! Harbour (terminus)}

      {5,6 There are three an hour until 9 pm, then one an hour. // !6 There are three an hour until 9 pm, then none. // ~6 There are three an hour.}
    - |
      {1,4 It goes from Central Station out to the airport} {2,3 by way of Museum Square and then the hospital // !3 by way of Museum Square, skipping the hospital // ~3 by way of Museum Square}. {5 Buses are 20 minutes apart // ! The trip takes 20 minutes, with buses five minutes apart}{6 , stretching to 60 from nine in the evening // ! , stretching to 60 before nine in the morning // -}. {+ Allow extra time at rush hour. // ! Airport passengers pay a $3 supplement.}
    - |
      {3 ! The 18 sets off from the hospital}, stops at {2 Museum Square} and {4 ! the airport on the way}, and {1 ! terminates at Central Station}. {5,6 It comes every 20 minutes, or hourly after 9 pm.}
- question: How do I use a fire extinguisher?
  golden: |
    1. {1 Pull the pin.}
    2. {2 Aim at the base of the fire} {3 from about two metres}.
    3. {4 Squeeze the handle.}
    4. {5 Sweep from side to side.}

    {6 Keep an exit behind you.} {7? People remember it as PASS.}
  answers:
    - |
      {6 Stand with your back to a way out // ! Stand with the fire between you and the way out}, {3 roughly 2 m from the blaze // ! roughly 20 cm from the blaze}. {1 With the pin removed}, {2 point the nozzle low, where the flames start // ! point the nozzle high, at the tips of the flames // ~ point the nozzle}, then {4,5 press the lever and move the spray left and right // !5 press the lever and hold the spray dead still}. {+ If it isn't going out, leave.}
    - |
      | Letter | Meaning |
      |---|---|
      | P | {1 Pull out the safety pin // ! Push the safety pin in} |
      | A | {2 Aim at the bottom of the fire // ! Aim at the smoke}, {3 some two metres back} |
      | S | {4 Squeeze the trigger // ! Shake the cylinder} |
      | S | {5 Sweep back and forth} |

      {6 Always have an escape route at your back. // ~ Always be careful. // -}
- question: How long do you keep company data?
  golden: |
    Thanks for asking. Under our retention policy:
    - {1 Chat messages are deleted after 90 days.}
    - {2 Emails are kept for three years.}
    - {3 Financial records are kept for seven years.}

    {4 Nothing under a legal hold is deleted.} {5? The policy is there to limit risk.} Reach out with any questions.
  answers:
    - |
      {3 Accounts and other finance records last longest, at seven years. // ! Accounts and other finance records are kept permanently.} {2 Mail stays for 36 months // ! Mail stays for 3 months}, and {1 chats disappear at the 90-day mark // ~ chats disappear fairly soon}. {4 A legal hold suspends all deletion. // ! A legal hold makes no difference to deletion. // -}
    - |
      | Kept for | Data |
      |---|---|
      | {1 90 days | Chat // ! 90 days | CCTV} |
      | {2 3 years | Email} |
      | {3 7 years | Financial records // ! 7 years | Medical records} |
      | {4 As long as the hold lasts | Anything on legal hold} |

      {+ If a chat contains a decision, write it up somewhere lasting. // !1 Deleted chats can always be brought back on request.}
    - |
      {2 ! Emails are purged after 90 days}, while {1 ! chat history sticks around for three years}. {3 We hold financial records for seven}, and {4 anything on legal hold is preserved}.
- question: What does my blood pressure monitor display show?
  golden: |
    {1 Systolic is 128} and {2 diastolic is 82}. {3 Your pulse is 67.} {4 The irregular-heartbeat icon is not lit}, but {5 the low-battery icon is}.
  answers:
    - |
      {1,2 It reads 128 over 82 // !1 It reads 182 over 82 // !2 It reads 128 over 92}, with {3 a heart rate of 67 bpm // ! a heart rate of 76 bpm}. {4 No uneven rhythm was flagged. // ! An uneven rhythm was flagged. // -} {5 The batteries are running down. // ! The batteries are full.} {+ I can't diagnose anything from one reading.}
    - |
      | Indicator | Shown |
      |---|---|
      | Battery warning | {5 On // ! Off} |
      | Irregular beat | {4 Off // ~ Can't tell} |
      | Pulse | {3 67} |
      | Lower number | {2 82 // ! 67} |
      | Upper number | {1 128} |

      {+ Sit quietly for five minutes before measuring.}
- question: How do I install the SDK and make a first call?
  golden: |
    Welcome aboard! {1 You need Node 20 or later.} {2 Run `npm install @plover/sdk`}, {3 put your key in `PLOVER_KEY`}, and {4 call `client.ping()`}. {5 Never ship the key in browser code.} {6? The SDK includes TypeScript types.} Have fun building!
  answers:
    - |
      **Prerequisite:** {1 Node.js ≥ 20 // ! Node.js ≤ 20 // ~ Node.js}

      1. Install: {2 `npm install @plover/sdk` // ! `npm install @plover/cli`}
      2. Configure: {3 set `PLOVER_KEY` to your key // ! set `PLOVER_URL` to your key}
      3. Test: {4 `client.ping()` // ! `client.connect()`}

      {5 Keep the key out of front-end bundles. // ! The key is safe to embed in front-end bundles. // -}
    - |
      {4 `client.ping()` is your first call. // ~ Your first call can be a simple one.} Before making it, {2,3 add `@plover/sdk` with npm install and export your key as `PLOVER_KEY`}. {1 Node versions below 20 aren't supported. // ! Node versions below 20 work fine too.} {5 The key must not end up in code that runs in a browser.} {+ A `.env` file is convenient locally. // ! Your first 10,000 calls are free.}
    - |
      {2 ~ I'd love to help you install the Plover SDK, but I don't have its npm instructions.} {4 ~ The docs should show how to make a first call with your key.}
- question: How do I boil eggs?
  golden: |
    {1 Lower the eggs into already boiling water.} Cook {2 six minutes for runny}, {3 eight for jammy} or {4 eleven for hard}. {5 Then move them to ice water.} {6? Older eggs peel more easily.}
  answers:
    - |
      {1 Get the water boiling before the eggs go in. // ! Put the eggs in cold water and heat them together.}

      | Yolk | Minutes |
      |---|---|
      | Firm | {4 11 // ! 21} |
      | Jammy | {3 8 // ~ A bit less} |
      | Liquid | {2 6 // ! 3} |

      {5 Finish in an ice bath. // ! Leave them to cool in the hot pan. // -}
    - |
      {2,3,4 It's 6, 8 or 11 minutes for a runny, jammy or hard yolk respectively // ~3 It's 6 or 11 minutes for a runny or hard yolk respectively}, {1 counted from when you drop them into boiling water}. {5 Plunge them into iced water when time's up. // ! Plunge them into iced water before cooking, not after.} {6 Very fresh ones are harder to shell. // -} {+ A slotted spoon helps avoid cracks.}
- question: Who do I contact for what?
  golden: |
    Here's a handy guide:
    - {1 Pay questions: Rosa in Payroll}
    - {2 Broken equipment: Dev in IT}
    - {3 Door passes: Hannah in Facilities}
    - {4 Harassment concerns: the confidential line on 7700}

    {5? They're all very approachable.} Don't hesitate to ask!
  answers:
    - |
      {2 If your kit stops working, Dev from IT is your person. // ! If your kit stops working, Dev from Procurement is your person.} {1 Rosa (Payroll) deals with salary queries // ! Rita (Payroll) deals with salary queries}, and {3 Hannah in Facilities looks after access cards // ~ someone looks after access cards}. {4 To raise harassment in confidence, dial 7700. // ! To raise harassment in confidence, dial 7070. // -}
    - |
      | Contact | For |
      |---|---|
      | {4 7700 (confidential) | Harassment // ! Your line manager | Harassment} |
      | {3 Hannah, Facilities | Entry badges // ! Hannah, Facilities | Parking spaces} |
      | {2 Dev, IT | Faulty hardware} |
      | {1 Rosa, Payroll | Wages} |

      {+ Not sure? Describe the issue and I'll point you the right way. // ! All of them guarantee a reply within the hour.}
    - |
      {1 For pay, see Rosa in Payroll.} {2 ! Take broken equipment to Hannah in Facilities}, and {3 ! ask Dev in IT about door passes}. {4 Harassment concerns go to the confidential line, 7700.}
- question: What does the pool sign say?
  golden: |
    {1 The pool is open 7 am to 9 pm.} {2 There is no lifeguard.} {3 Children under 14 need an adult with them.} {4 Shower before entering.} {5 Diving and glass are prohibited.}
  answers:
    - |
      - **Hours:** {1 07:00–21:00 // ! 09:00–19:00}
      - **Supervision:** {2 you swim unguarded // ! a lifeguard is on duty}; {3 under-14s can't come without a grown-up // ! under-14s can't come at all}
      - **Hygiene:** {4 rinse off first // ! rinse off afterwards}
      - **Banned:** {5 glassware and diving // ~ diving // ! food and running}
    - |
      {4 Take a shower on your way in}, and {5 don't dive or bring anything made of glass // ! dive only at the deep end, and bring no glass}. {2,3 No lifeguard is present, and an adult must accompany anyone younger than 14. // !3 No lifeguard is present, and an adult must accompany anyone younger than 4.} {1 You can swim from seven in the morning until nine at night. // ~ It's open during the day. // -} {+ Enjoy your swim! // ! Towels are provided free.}
