- question: What are your support response times?
  golden: |
    Thanks for asking! It depends on severity:

    | Severity | First response | Hours |
    |---|---|---|
    | Critical | {1 15 minutes} | {2 24/7} |
    | High | {3 4 hours} | {4 Business hours} |
    | Low | {5 2 days} | {6 Business hours} |

    {7? We often beat these targets.} We're here if you need us.
  answers:
    - |
      {1,2 Critical tickets get a reply within a quarter of an hour, day or night, all week. // !2 Critical tickets get a reply within a quarter of an hour, on weekdays. // !1 Critical tickets get fully fixed within a quarter of an hour, day or night, all week.} {4,6 The other two levels are handled during office hours}: {3 expect to hear back in four hours for High // ! expect to hear back in forty minutes for High} and {5 two days for Low // ~ longer for Low}. {+ Logs and screenshots speed things up. // ! If we miss a target, that month is free.}
    - |
      - **Low:** {5 first reply in two days // ! first reply in two weeks}, {6 working hours only}
      - **High:** {3 first reply in 4 h}, {4 working hours only // ! round the clock}
      - **Critical:** {1 first reply in 15 min // ~ top of the queue}, {2 round the clock}

      {7 In practice we're frequently faster. // -}
    - |
      {1 ! A critical issue gets its first response in 4 hours}, {2 at any hour of any day}. {3 ! High-severity ones are answered in 15 minutes} {4 during business hours}, and {5,6 low ones in 2 days, again in business hours}.
- question: How do I repot a houseplant?
  golden: |
    {1 Water it the day before.} {2 Choose a pot about 3 cm wider}, {3 with drainage holes}. {4 Loosen the roots and replant at the same depth.} {5 Don't fertilise for a month}; {6? fresh compost already has nutrients}.
  answers:
    - |
      1. {1 Give it a drink 24 hours ahead. // ! Let it go bone dry for a week ahead.}
      2. {2,3 Find a container some 3 cm bigger across that lets water out at the bottom. // !3 Find a container some 3 cm bigger across with a sealed bottom. // ~2 Find a container that lets water out at the bottom.}
      3. {4 Tease the roots apart and set it no deeper or higher than before. // ! Tease the roots apart and bury it much deeper than before.}
      4. {5 Hold off feeding for a month. // ! Feed it daily for a month. // -}
    - |
      **Pot:** {2 roughly 3 cm wider // ! roughly twice as wide}, {3 holes in the base}.
      **Before:** {1 water a day in advance}.
      **During:** {4 free up the root ball, keep the planting depth // ~ move it across carefully}.
      **After:** {5,6 the new compost feeds it, so no fertiliser for the first month}.

      {+ A bit of drooping at first is normal. // !5 A dose of plant food right away helps it settle.}
- question: How do I close my account but keep my documents?
  golden: |
    Sorry to see you go. {1 Download your archive from Settings > Data first}, because {2 closing the account erases all files immediately}. {3 Then cancel any active subscription} and {4 click Close account}. {5? We'd appreciate a note on why you're leaving.} Thanks for being with us.
  answers:
    - |
      1. {1 Save a copy of everything via Settings → Data. // ! Save a copy of everything via Help → Contact.}
      2. {3 End your subscription, if you have one. // ! Renew your subscription, if you have one. // -}
      3. {4 Choose **Close account**.}

      {2 Your files vanish the moment you close. // ! Your files are kept for 90 days after you close. // ~ Closing is a big step.} {+ Open the download to check it's complete. // ! A $10 closure fee applies.}
    - |
      {4 The Close account button is the last step}, and {2 it wipes your documents on the spot // ! it leaves your documents untouched}. Before pressing it, {1,3 stop any running subscription and get your archive from the Data page in Settings // ~1 stop any running subscription}. {+ You're welcome back any time. // !2 If you forget, support can restore the files later.}
    - |
      {3 Cancel your subscription}, then {4 ! go ahead and click Close account}. {1 ! Afterwards, visit Settings > Data to download your archive.}
- question: What does the pie chart say about our budget?
  golden: |
    {1 Salaries take 55% of the budget}, {2 marketing 20%}, {3 rent 15%} and {4 software 10%}. {5? So staff costs exceed everything else combined.}
  answers:
    - |
      {1 Pay is the biggest slice at 55 per cent. // ! Pay is the biggest slice at 65 per cent. // ~ Pay is the biggest slice.} {2 A fifth goes on marketing // ! A quarter goes on marketing}, {4 a tenth on software // ! a tenth on travel}, and {3 the remaining 15% on rent}. {+ The chart gives shares, not dollar amounts.}
    - |
      | Category | Share |
      |---|---|
      | Marketing | {2 20% // ! 2%} |
      | Rent | {3 15% // ~ modest} |
      | Salaries | {1 55%} |
      | Software | {4 10% // ! 30%} |

      {5 Wages outweigh the other three put together. // -} {+ Want it as a bar chart? // !1 In short, rent is your largest cost.}
- question: How do I jump-start my car?
  golden: |
    Here's the safe way:
    1. {1 Red clamp to the flat battery's positive terminal.}
    2. {2 Other red clamp to the donor's positive.}
    3. {3 Black clamp to the donor's negative.}
    4. {4 Last black clamp to bare metal on the dead car, away from its battery.} {5? This keeps sparks from the battery gases.}
    5. {6 Start the donor, then your car.}

    Drive safely!
  answers:
    - |
      {1,2 The red lead goes on first, from + on your battery to + on the helper's. // !2 The red lead goes on first, from + on your battery to − on the helper's.} {3 The black one starts at the helper's − post} and {4 ends on unpainted metal on your car, well clear of the battery // ! ends on your own battery's + post // ~ ends on your car}. {6 Get the helper's engine running before you try yours. // ! Try your engine before the helper's is running.} {+ Don't let the clamps touch each other.}
    - |
      | Order | Cable | Where |
      |---|---|---|
      | 1st | {1 Red | Dead battery (+) // ! Red | Dead battery (−)} |
      | 2nd | {2 Red | Good battery (+)} |
      | 3rd | {3 Black | Good battery (−) // ! Black | Good battery (+)} |
      | 4th | {4 Black | Bare metal on the stalled car, far from its battery // ! Black | Any plastic trim on the stalled car} |

      {6 Then fire up the working car, followed by yours. // -}
    - |
      {1 ! Clip black to your flat battery's positive} and {2 ! the other black end to the donor's positive}. {3 ! Red goes on the donor's negative}, and {4 ! the last red clamp on bare metal on your car}. {6 Start the donor and then your own engine.}
- question: What are the upload limits of the media API?
  golden: |
    - {1 Images: up to 10 MB, as PNG or JPEG}
    - {2 Video: up to 2 GB, MP4 only}
    - {3 Files over 100 MB must use multipart upload}
    - {4 Upload URLs expire after one hour}
  answers:
    - |
      {2 Videos have to be MP4s of 2 GB or less // ! Videos can be any format of 2 GB or less // ~ Videos have to be MP4s}, while {1 pictures can be JPEG or PNG and are capped at 10 MB // ! pictures can be GIF or PNG and are capped at 10 MB}. {3 Past 100 MB, multipart is mandatory. // ! Past 100 MB, multipart is optional.} {4 An upload link is good for 60 minutes. // ! An upload link is good for one day. // -}
    - |
      | Type | Formats | Max |
      |---|---|---|
      | Image | {1 PNG, JPEG | 10 MB // ! PNG, JPEG | 10 GB} |
      | Video | {2 MP4 | 2 GB // ! MOV | 2 GB} |

      {3 A single-request upload won't do above 100 MB; use multipart. // ~ Big files need special handling.} {4 URLs stop working an hour after they're issued. // ! URLs never stop working once they're issued.} {+ Compressing first makes uploads quicker. // ! Each upload is billed at $0.02.}
- question: How long do leftovers keep?
  golden: |
    Good thing to check! {1 Refrigerate leftovers within two hours.} {2 Cooked meat keeps for three days}, but {3 cooked rice only one day}. {4 Reheat to 74°C}, and {5 only once}. {6? Labelling tubs with the date makes this easy.} When in doubt, ask!
  answers:
    - |
      | Rule | Limit |
      |---|---|
      | Time out of the fridge | {1 2 h at most // ! 12 h at most} |
      | Rice | {3 24 hours // ! A week} |
      | Meat | {2 72 hours // ~ A little while} |
      | Reheating | {4 74°C // ! 47°C}, {5 a single time // ! as often as you like} |
    - |
      {2,3 You have a day to eat rice and three for meat // !3 You have three days for rice and meat alike}, assuming {1 they were chilled no more than two hours after cooking // ! they were chilled no sooner than two hours after cooking}. {4,5 Warm them through to 74°C, and never a second time. // ~5 Warm them through to 74°C.} {+ Shallow containers cool faster. // !2 Meat that smells fine is good for a week.}
    - |
      {1 Get them in the fridge inside two hours.} {3 ! Rice will then last three days}, whereas {2 ! meat should be eaten by the next day}. {4,5 Reheat just once, to 74°C.}
- question: Can I install my own software on my work computer?
  golden: |
    {1 You can install anything from the Company Portal without asking.} {2 Other software needs an IT ticket}, {3 which is reviewed within three working days}. {4 Browser extensions count as software.} {5 File-sharing clients are banned.}
  answers:
    - |
      | Software | Rule |
      |---|---|
      | In the Company Portal | {1 Help yourself // ! Manager's approval first} |
      | Anything else | {2,3 Raise a ticket with IT; allow up to 3 working days // !3 Raise a ticket with IT; allow at least 3 weeks // ~3 Raise a ticket with IT} |
      | Browser add-ons | {4 Same rules as other software // ! Exempt from these rules} |
      | File-sharing apps | {5 Never allowed // ! Allowed outside work hours} |
    - |
      {5 File-sharing programs are off limits. // -} Beyond that, {1 no permission is needed for Company Portal apps // ! no permission is needed for any app store's apps}. {2 For the rest you have to put in a request to IT // ! For the rest you just have to tell a colleague}{4 , and that goes for browser extensions too // ! , though browser extensions don't count // -}. {3 They'll look at it in three business days or less.} {+ Saying what it's for helps the reviewer. // ! Your team is charged $40 per request.}
- question: What are the library's opening hours?
  golden: |
    We'd love to see you! {1 We're open 9 am to 8 pm Monday to Thursday}, {2 9 am to 5 pm on Friday} and {3 10 am to 2 pm on Saturday}. {4 We're closed on Sundays}, but {5 the book drop is always open}. {6? It's the green box by the side door.} Happy reading!
  answers:
    - |
      | Day | Hours |
      |---|---|
      | Sun | {4 Shut // ! 10:00–14:00} |
      | Mon–Thu | {1 09:00–20:00 // ! 09:00–18:00} |
      | Fri | {2 09:00–17:00} |
      | Sat | {3 10:00–14:00 // ~ Shorter hours} |

      {5 Books can be left in the drop box at any hour. // ! Books can be left in the drop box during these hours only. // -}
    - |
      {1,2 Doors open at nine every weekday and close at eight, except Fridays, when they close at five. // !2 Doors open at nine every weekday and close at eight, Fridays included.} {3,4 At the weekend it's Saturday only, ten till two. // !3 At the weekend it's Saturday only, two till ten.} {5 The book drop never closes.} {+ Mornings are quietest if you want to study. // ! Using the book drop costs 50 cents an item.}
    - |
      {1 ~ I'm not able to confirm the library's hours for Monday to Thursday}, {3 ~ or whether it opens on Saturday}. Please ring ahead and ask about the book drop too.
- question: What does the label on this drain cleaner say?
  golden: |
    {1 It's corrosive}, so {2 wear gloves and eye protection}. {3 Pour in 250 ml}, {4 wait 30 minutes}, then {5 flush with cold water}. {6 Never mix it with bleach.} {7 If swallowed, do not induce vomiting; call poison control.}
  answers:
    - |
      **Use:** {3,4,5 a quarter of a litre down the drain, half an hour's wait, then run the cold tap // !5 a quarter of a litre down the drain, half an hour's wait, then a kettle of boiling water // !4 a quarter of a litre down the drain, an overnight wait, then run the cold tap}.

      **Warnings:**
      - {1,2 It causes chemical burns; protect hands and eyes. // !1 It's mild and non-corrosive, but protect hands and eyes.}
      - {6 Keep it apart from bleach. // ! Add bleach for tough clogs. // -}
      - {7 If someone drinks it, phone poison control and don't make them sick. // ! If someone drinks it, make them sick and phone poison control.}
    - |
      {2 Put on goggles and gloves before opening it // ~ Be careful opening it}, {1 because it's corrosive}. {5 The cold-water rinse} comes {4 30 minutes after // ! 3 minutes after} {3 you pour in 250 ml // ! you pour in the whole bottle}. {6 It must not be combined with bleach.} {7 For accidental swallowing, call poison control rather than trying to vomit. // ~ For accidental swallowing, see the back of the bottle.} {+ Store it out of children's reach. // !6 A splash of bleach with it speeds things up.}
