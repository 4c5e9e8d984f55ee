- question: How do I upgrade Quillbase from v4 to v5?
  golden: |
    Glad you're upgrading!
    1. {1 Stop the workers.}
    2. {2 Take a database snapshot.}
    3. {3 Run `quill migrate`.} {4? On large databases it can take a while.}
    4. {5 Start the workers again.}

    {6 The migration can't be rolled back without the snapshot.} Ping me if you see errors.
  answers:
    - |
      {3 The upgrade itself is `quill migrate`. // ! The upgrade itself is `quill reset`.} {1,2 Before running it, shut the workers down and snapshot the DB // !2 Before running it, shut the workers down, and snapshot the DB afterwards // ~1 Before running it, snapshot the DB}, {6 as that copy is your only way back // ! though you can always roll back without a copy}. {5 When it finishes, bring the workers up. // -} {+ Rehearse on staging if you can.}
    - |
      - [ ] {1 Workers halted // ! Workers left running}
      - [ ] {2 Database snapshot saved // ! Log files archived} {6 (no snapshot, no rollback) // -}
      - [ ] {3 `quill migrate` completed}
      - [ ] {5 Workers restarted}

      {4 Big databases are slow to migrate. // -} {+ Skim the release notes too. // ! You'll have to buy a new licence key for v5.}
    - |
      {3 ! Kick off `quill migrate` straight away.} {1 ! When it's through, halt the workers}, {2 ! grab a snapshot of the database} and {5 start them up again}. {6 You need that snapshot for any rollback.}
- question: How much are tickets to the aquarium?
  golden: |
    {1 Adults pay $32}, {2 children aged 3–12 pay $18}, and {3 seniors pay $25}. {4 Under-3s are free.} {5 Booking online saves 10%.} {6 Parking is $8 extra.}
  answers:
    - |
      | Visitor | Price |
      |---|---|
      | Under 3 | {4 $0 // ! $5} |
      | {2 Ages 3–12 | $18 // ! Ages 3–17 | $18} |
      | Senior | {3 $25} |
      | Adult | {1 $32 // ! $23} |

      {5 You get a tenth off on the website. // ! You get a tenth off at the door. // -} {6 The car park is a separate $8. // ! The car park, worth $8, is included.}
    - |
      {1,3 Entry is $32 for grown-ups, dropping to $25 for seniors. // ~3 Entry is $32 for grown-ups, and a bit less for seniors.} {2,4 Kids get in for nothing until they turn three, then it's $18 through age 12.} {6 Add eight dollars if you park // ! Add eight dollars if you want a guide, as parking is free}, and {5 knock off 10% by reserving online // ! add 10% for reserving online}. {+ Mornings are usually quieter. // ! Tickets include a free return visit.}
- question: Who's on call this week?
  golden: |
    Here's the rota: {1 Priya covers Monday and Tuesday}, {2 Callum covers Wednesday to Friday}, and {3 Yusuf has the weekend}. {4 If nobody answers within 10 minutes, escalate to Dana.} {5? It's been a quiet month so far.} Have a calm week!
  answers:
    - |
      | Days | Engineer |
      |---|---|
      | Mon–Tue | {1 Priya // ! Petra} |
      | Wed–Fri | {2 Callum // ~ To be confirmed} |
      | Sat–Sun | {3 Yusuf // ! Dana} |

      {4 Ten minutes without a response? Go to Dana. // ! An hour without a response? Go to Dana. // ~ No response? Escalate.}
    - |
      {3 Saturday and Sunday belong to Yusuf. // ! Sunday alone belongs to Yusuf.} Before that, {1,2 Priya takes the first two weekdays and hands over to Callum for the other three // !2 Priya takes the first two weekdays and hands over to Colleen for the other three}. {4 Dana is the backstop when a page goes unanswered for 10 minutes. // -} {+ Keep their numbers handy. // ! Each page earns a $50 bonus.}
    - |
      {2 ! Callum starts the week, on Monday and Tuesday.} {1 ! Priya has the pager from Wednesday through Friday}, and {3 Yusuf takes Saturday and Sunday}. {4 After 10 minutes of silence, try Dana.}
- question: I smell gas at home. What should I do?
  golden: |
    - {1 Don't use light switches or flames.}
    - {2 Open the doors and windows.}
    - {3 Turn off the gas at the meter}, {4 unless it is in a cellar}.
    - {5 Go outside and call the gas emergency line from there.}
  answers:
    - |
      {2 Let fresh air in through the windows and doors // ! Seal up the windows and doors}, and {1 keep your hands off switches, matches and lighters // ! put the lights on so you can find the leak}. {3,4 Close the valve by the meter, but not if that means going down to a cellar. // ~4 Close the valve by the meter. // !4 Close the valve by the meter, especially if that means going down to a cellar.} {5 Ring the gas emergency number once you're out of the building. // ! Ring the gas emergency number before you leave the building.}
    - |
      Please act now.

      1. **Avoid sparks.** {1 No naked flames, no flicking lights on or off.}
      2. **Ventilate.** {2 Doors and windows wide open. // ! Run the extractor fan with the windows shut.}
      3. **Supply.** {3 Shut it off at the meter // ! Shut it off at the cooker knobs} {4 (skip this for a cellar meter)}.
      4. **Get help.** {5 Step outdoors, then phone the gas emergency service. // ! Step outdoors, then book a plumber for next week. // ~ Step outdoors.}

      {+ Take pets and anyone else at home with you. // !1 A lit match is a handy way to trace the source.}
- question: How do I export my invoices as CSV?
  golden: |
    Of course! {1 Go to Billing > History}, {2 choose a date range}, and {3 click Export}. {4 The file is emailed to you}, {5? usually within a few minutes}. {6 Only admins can export.} {7? CSV files open in any spreadsheet app.} Anything else?
  answers:
    - |
      {6 You'll need admin rights. // ! Any team member can do this. // -}

      1. {1 Open **Billing**, then **History**. // ! Open **Profile**, then **Privacy**.}
      2. {2 Set the start and end dates.}
      3. {3 Hit **Export**. // ! Hit **Archive**.}
      4. {4 Look in your inbox for the file. // ! Look in your Downloads folder, as it saves directly.}

      {+ Nothing there? Try your spam folder. // ! Exports cost 2 credits each.}
    - |
      {3,4 The Export button sends the CSV to your email. // ~4 The Export button does it.} {1 It lives on the History page under Billing // ~ It lives in your account}; {2 pick the period you want before pressing it}. {6 Non-admins can't do this. // ! Admins can't do this, just the account owner.} {5 It rarely takes more than a few minutes. // -}
    - |
      Thanks for your question about exporting invoices as CSV. {1 ~ I don't have access to Billing or your invoice history}, {3 ~ so I'm not able to walk you through an export.} Our support team may know more.
- question: What does the temperature graph show for the week?
  golden: |
    {1 The high rises from 14°C on Monday} {2 to a peak of 23°C on Thursday}, then {3 drops to 16°C by Sunday}. {4 Friday is the only day with rain.} {5? The line is drawn in orange.}
  answers:
    - |
      - **Start:** {1 14°C on Monday // ! 14°F on Monday}
      - **Warmest:** {2 Thursday, 23°C // ! Wednesday, 23°C // ~ later in the week}
      - **End:** {3 back down to 16°C on Sunday // ! further up to 26°C on Sunday}
      - **Rain:** {4 just Friday // ! every day but Friday}
    - |
      {4 It stays dry apart from Friday. // ! It stays dry all week. // -} {1,2 Thursday tops out at 23°C, nine degrees above Monday's 14°C // !2 Thursday bottoms out at 5°C, nine degrees below Monday's 14°C}, and {3 by Sunday it has cooled to 16°C // ~ then things change again}. {+ Thursday looks best for a picnic.}
- question: How do I make pizza dough?
  golden: |
    Homemade is the best! {1 Mix 500 g flour, 325 ml lukewarm water, 7 g yeast and 10 g salt.} {2 Knead for 10 minutes.} {3 Let it rise for 2 hours}, {4? until roughly doubled}. {5 Then shape it} and {6 bake at 250°C for 8 minutes}. {7? A pizza stone gives a crisper base.} Buon appetito!
  answers:
    - |
      | Step | Detail |
      |---|---|
      | Combine | {1 Flour 500 g, tepid water 325 ml, yeast 7 g, salt 10 g // ! Flour 500 g, boiling water 325 ml, yeast 7 g, salt 10 g // ~ Flour, water and the rest} |
      | Knead | {2 10 min} |
      | Prove | {3 2 h // ! 20 min} |
      | Form | {5 Stretch into rounds} |
      | Oven | {6 8 min at 250°C // ! 8 min at 250°F} |
    - |
      {1 Stir 7 g yeast and 10 g salt into half a kilo of flour with 325 ml of lukewarm water // ! Stir 7 g baking soda and 10 g salt into half a kilo of flour with 325 ml of lukewarm water}, and {2 work the dough for ten minutes // ~ work the dough}. {3,5 Give it a couple of hours to rise before you shape it.} {6 Eight minutes in a 250°C oven finishes the job. // -} {+ Go easy on the toppings or the middle turns soggy. // !3 Really, though, ten minutes of rising is all it needs.}
    - |
      {1 Combine 500 g flour with 325 ml lukewarm water, 7 g yeast and 10 g salt.} {2 ! Knead it for two hours}, {3 ! leave it to rise for ten minutes}, {5 shape} and {6 give it 8 minutes at 250°C}.
- question: How do I verify Tindle webhooks?
  golden: |
    {1 Compute an HMAC-SHA256 of the raw request body} {2 using your signing secret}. {3 Compare it with the `X-Tindle-Signature` header.} {4 Reject events older than five minutes}; {5? this prevents replay attacks}. {6 Respond with a 200 within 10 seconds}, {7 or we retry}.
  answers:
    - |
      1. {1,2 Hash the unparsed payload with HMAC-SHA256, keyed by the signing secret. // !1 Hash the parsed, re-serialised payload with HMAC-SHA256, keyed by the signing secret. // !2 Hash the unparsed payload with HMAC-SHA256, keyed by your public API key.}
      2. {3 The result has to equal `X-Tindle-Signature`. // ! The result has to equal `Authorization`.}
      3. {4 Drop anything more than 300 seconds old. // ! Drop anything less than 300 seconds old. // -}
      4. {6,7 Send back 200 inside ten seconds, otherwise the event is delivered again. // !7 Send back 200 inside ten seconds, otherwise the event is lost for good.}

      {+ Use a constant-time comparison.}
    - |
      {3 The `X-Tindle-Signature` header is what you check against. // ~ There's a header to check against.} {1 It should match an HMAC-SHA256 over the raw body // ! It should match an MD5 over the raw body}, {2 with your signing secret as the key}. {4,5 To foil replays, accept only events from the past five minutes. // !4 To foil replays, accept only events from the past five hours.} {6,7 We resend whenever there's no 200 after 10 seconds. // ~6 We resend whenever you're too slow.} {+ Do the heavy work in a background job. // !3 In production you can safely leave out the comparison.}
- question: Which room types does the Larkspur Inn have?
  golden: |
    We'd love to host you!

    | Room | Sleeps | View | Per night |
    |---|---|---|---|
    | Snug | {1 2} | {2 Courtyard} | {3 €95} |
    | Classic | {4 3} | {5 Garden} | {6 €130} |
    | Loft | {7 5} | {8 Sea} | {9 €210} |

    {10? The Loft was redecorated last spring.} Shall I check dates?
  answers:
    - |
      {7,8,9 Families of up to five can take the Loft, overlooking the sea, at €210 a night. // !9 Families of up to five can take the Loft, overlooking the sea, at €210 per person.} {4,5,6 The Classic fits three, faces the garden and is €130. // !5 The Classic fits three, faces the street and is €130.} {1,2,3 For a pair there's the €95 Snug on the courtyard. // ~3 For a pair there's the budget-friendly Snug on the courtyard.} {+ Tell me your dates and I'll look. // ! Breakfast and spa entry come free with each.}
    - |
      - {3 €95 nightly}: **Snug**, {1 two guests // ! one guest}, {2 courtyard outlook}
      - {6 €130 nightly // ! €130 weekly}: **Classic**, {4 three guests}, {5 garden outlook}
      - {9 €210 nightly}: **Loft**, {7 five guests // ~ larger groups}, {8 ocean outlook // ! mountain outlook}
    - |
      There are three. {1,3 The Snug is €95 a night for two} and {2 ! looks out to sea}. {4,5,6 The Classic has room for three and a garden view at €130.} {7,9 The Loft takes five at €210}, and {8 ! its windows give onto the courtyard}.
- question: How do I report sick?
  golden: |
    {1 Phone your manager before 9:30 am on the first day}; {2 a text is not enough}. {3 You can self-certify for up to seven days.} {4 After that you need a doctor's note.} {5 Log the absence in PeopleHub when you return.}
  answers:
    - |
      **Day 1:** {1,2 ring your manager by half past nine, rather than texting // !2 ring your manager by half past nine, or just text // !1 ring HR by half past nine, rather than texting}.
      **Up to a week:** {3 your own word is sufficient // ! a medical certificate is needed}.
      **Longer:** {4 get a certificate from your GP // ~ further rules apply}.
      **Back at work:** {5 record it in PeopleHub // ! your manager records it in PeopleHub for you}.

      {+ Get well soon! // ! The first three days are unpaid.}
    - |
      {3,4 No doctor's note is needed unless you're off more than seven days; until then you certify yourself.} {1 What matters is calling your manager ahead of 9:30 on the morning you fall ill. // ! What matters is calling your manager after 9:30 on the morning you fall ill. // ~ What matters is keeping your manager informed.} {2 Messaging them doesn't count. // -} {5 Once you're back, enter the days in PeopleHub. // -}
