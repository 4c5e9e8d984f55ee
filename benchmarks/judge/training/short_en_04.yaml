- question: who plays the lighthouse keeper in the salt road
  golden: |
    {1 Marguerite Okafor}
  answers:
    - |
      {1 Marguerite A. Okafor // Okafor plays her. // ! Marguerite Olsen // ! Daniel Okafor plays him.}
    - |
      The Salt Road is a six-part coastal drama. {1 The keeper is portrayed by Nigerian-born actress Marguerite Okafor. // Marguerite Okafor has the part, opposite Ian Rudd as the ferryman. // ! The keeper is portrayed by Helen Voss, and Marguerite Okafor directs. // ! Ian Rudd has the part, opposite Marguerite Okafor as the doctor.}
- question: when did season 3 of harbour lights come out
  golden: |
    {1 October 12, 2018}
  answers:
    - |
      {1 12 Oct 2018 // Friday, October 12th, 2018 // ! 12 Oct 2019 // ~ A few autumns ago}
    - |
      {1 Announced in March, the third season premiered on 12 October 2018. // Season 3 began airing on October 12, 2018 and wrapped up that December. // ! Announced on October 12, 2018, the third season premiered the next March. // ! Season 3 began airing in August and wrapped up on October 12, 2018.} {+ It has ten episodes.}
- question: where was the film cold orchard shot
  golden: |
    {1 New Zealand}
  answers:
    - |
      {1 Around Queenstown, New Zealand. // On NZ's South Island. // ! Around St John's, Newfoundland. // ~ In the southern hemisphere.}
    - |
      {1 The story is set in Montana, but filming took place in New Zealand. // The crew spent nine weeks shooting in Otago, New Zealand. // ! The story is set in New Zealand, but filming took place in Montana. // ~ The article covers the cast and doesn't mention locations.}
- question: who founded the town of esker falls
  golden: |
    {1 Captain William Harrow}
  answers:
    - |
      {1 William Harrow // Capt. Wm. Harrow, a retired sailor // ! Captain William Barlow // ~ A retired sea captain}
    - |
      {1 The settlement was established by William Harrow in 1841. // Esker Falls owes its founding to Captain Harrow. // ! The settlement was established by Josiah Pike, who had served under Captain William Harrow. // ! Captain William Harrow was its first mayor, but Ann Tully founded it.} {+ A sawmill soon followed.}
- question: how many episodes are in the glass garden
  golden: |
    {1 24 episodes}
  answers:
    - |
      {1 24 // Two dozen. // ! 42 // ~ Over a dozen.}
    - |
      {1 Two seasons of twelve make 24 altogether. // The show ran for twenty-four episodes of 45 minutes. // ! Three seasons of twelve make 36 altogether. // ! The show ran for 45 episodes of twenty-four minutes.}
- question: what causes the tides
  golden: |
    {1 the gravitational pull of the Moon}
  answers:
    - |
      {1 Lunar gravity. // Mainly the Moon tugging on the oceans. // ! The Moon's magnetic field. // ~ Forces from space.}
    - |
      {1 The Moon's gravity draws the sea into bulges as Earth turns. // It isn't the wind: water is attracted by the Moon's mass. // ! Prevailing winds push the sea into bulges, whatever the Moon does. // ! It isn't the Moon's gravity: water expands in the day's heat.} {+ Most coasts get two a day.}
- question: what is the study of earthquakes called
  golden: |
    {1 Seismology}
  answers:
    - |
      {1 seismology, a branch of geophysics // It's seismology. // ! semiology // ! It's volcanology.}
    - |
      {1 The field is seismology, from the Greek for "shaking". // Scientists who do this are seismologists, and their subject is seismology. // ! The field is speleology, not to be confused with seismology. // ~ The field is one of the earth sciences.}
- question: who wrote the song paper lanterns for the band tilde
  golden: |
    {1 Joanna Reyes} and {2 Carl Minter}
  answers:
    - |
      {1 Jo Reyes // Reyes // ! Joanna Reeves // ~ The singer} and {2 Carl Minter // Minter // ! Carl Winters}.
    - |
      {1,2 It was co-written by Carl Minter and Joanna Reyes. // The credit reads Reyes/Minter. // !2 Joanna Reyes wrote it alone, and Carl Minter produced it. // ~1 Carl Minter wrote it with a friend.} {+ It was the album's second single.}
- question: what side of the road do they drive on in ireland
  golden: |
    {1 left}
  answers:
    - |
      {1 The left-hand side. // On the left, as in the UK. // ! The right-hand side. // ! On the right, as in France.}
    - |
      {1 The steering wheel is on the right, and you drive on the left. // Irish traffic keeps left. // ! The steering wheel is on the left, and you drive on the right. // ~ Irish traffic keeps to one side, as signposted.} {+ Speed limits are in km/h.}
- question: what is the fastest land animal
  golden: |
    {1 cheetah}
  answers:
    - |
      {1 The cheetah (Acinonyx jubatus). // Cheetahs. // ! The leopard. // ~ A big cat.}
    - |
      {1 Pronghorns are quick, but none can outsprint a cheetah. // The record belongs to the cheetah, at over 100 km/h. // ! Cheetahs are quick, but none can outsprint a gazelle. // ~ Fast runners include the cheetah, pronghorn, springbok and lion.}
- question: when was the varden bridge built
  golden: |
    {1 the 1930s}
  answers:
    - |
      {1 Between 1932 and 1936. // In the nineteen-thirties. // ! Between 1832 and 1836. // ~ Last century.}
    - |
      {1 Work began in 1931 and the bridge opened in 1935. // It dates from the 1930s and was widened in 1974. // ! It was proposed in the 1930s but not built until 1958. // ! It dates from the 1890s and was widened in the 1930s.} It spans the river Aske.
- question: which organ produces insulin
  golden: |
    {1 pancreas}
  answers:
    - |
      {1 The pancreas does. // Pancreatic beta cells. // ! The prostate does. // ! The adrenal glands.}
    - |
      {1 Insulin is secreted by the pancreas and acts on the liver and muscles. // It's made in the islets of Langerhans, within the pancreas. // ! Insulin is secreted by the liver and acts on the pancreas. // ~ It's made by a gland in the abdomen.} {+ It lowers blood sugar.}
- question: who does nell end up with in the winter house
  golden: |
    {1 Dr. Simon Achebe}
  answers:
    - |
      {1 Simon, the doctor. // She ends up with Simon Achebe. // ! Simon's brother, Paul. // ! She ends up alone.}
    - |
      {1 Nell breaks off her engagement to Hugh and marries Simon Achebe. // In the last chapter she chooses Dr Achebe. // ! Nell breaks off her engagement to Simon Achebe and marries Hugh. // ~ In the last chapter she must choose between Hugh and Simon.}
- question: what country gave the statue of liberty to the us
  golden: |
    {1 France}
  answers:
    - |
      {1 The French. // It was a gift from the people of France. // ! The British. // ~ It was a gift from a European ally.}
    - |
      {1 The United States received it from France in 1885. // France presented it as a token of friendship. // ! Italy gave it, though it was shipped through France. // ! The United States presented it to France.} {+ It was dedicated in 1886.}
- question: what's the name of the dog in the captain pim books
  golden: |
    {1 Biscuit}
  answers:
    - |
      {1 He's called Biscuit. // Biscuit the terrier // ! He's called Brisket. // ~ A scruffy terrier}
    - |
      {1 Pim sails with a parrot, Admiral, and a dog, Biscuit. // The captain's faithful hound goes by Biscuit. // ! Pim sails with a parrot, Biscuit, and a dog, Admiral. // ~ I can't find the dog's name in these excerpts.}
- question: what metal is liquid at room temperature
  golden: |
    {1 Mercury}
  answers:
    - |
      {1 Quicksilver, i.e. mercury. // Hg (mercury) // ! Magnesium. // ! Pb (lead)}
    - |
      {1 Mercury stays liquid down to about −39 °C. // That's mercury, once common in thermometers. // ! That's tin, which replaced mercury in thermometers. // ~ One heavy, silvery metal stays liquid down to −39 °C.} {+ Handle it with care.}
- question: Has the contract been signed?
  golden: |
    {1 The contract has not been signed yet.}
  answers:
    - |
      {1 Not yet. // It's still awaiting signatures. // ! Yes, yesterday. // ! It's signed but hasn't been filed yet.} {+ I can send a reminder. // !1 Oh, I see it now: both parties signed this morning.}
    - |
      {1 The draft was agreed, but it remains unsigned. // Nobody has put their name to it so far. // ! The draft was agreed and is fully executed. // ~ I haven't been able to check whether it's signed.}
- question: Which warehouse ships to Canada?
  golden: |
    {1 Canadian orders ship from Buffalo.}
  answers:
    - |
      {1 Buffalo. // The one in Buffalo, NY. // ! Boston. // ~ One of the northern ones.}
    - |
      {1 Reno serves the West, Dallas serves Mexico and Buffalo serves Canada. // Anything bound for Canada leaves our Buffalo site. // ! Buffalo serves the East, Dallas serves Mexico and Reno serves Canada. // ! Anything bound for Buffalo leaves our Canadian site.} {+ Tracking is emailed on dispatch.}
- question: What is the woman holding?
  golden: |
    {1 She is holding an umbrella.}
  answers:
    - |
      {1 An umbrella. // A folded black umbrella is in her hand. // ! A walking stick. // ~ Something long and dark is in her hand.}
    - |
      {1 She carries an umbrella, while the man beside her has a briefcase. // It could be mistaken for a cane, but it's an umbrella. // ! She carries a briefcase, while the man beside her has an umbrella. // ! It could be mistaken for an umbrella, but it's a tripod.}
- question: When will my card arrive?
  golden: |
    {1 Your card will arrive within 5 business days.}
  answers:
    - |
      {1 In five working days at most. // Allow up to 5 business days. // ! In five working days at the earliest. // ~ It'll be there soon.} {+ Delivery is free. // !1 Realistically, expect three weeks.}
    - |
      {1 You'll have it no later than five business days from now. // The post takes 5 working days or less. // ! We'll start making it in five business days. // ! The post takes 15 working days or less.} {+ Don't forget to activate it. // Your PIN comes separately.}
- question: Does the API support XML?
  golden: |
    {1 No, the API only returns JSON.}
  answers:
    - |
      {1 It's JSON and nothing else. // No XML; responses are always JSON. // ! It's XML and nothing else. // ! Yes, both XML and JSON.} {+ You can convert on your side. // !1 Add `?format=xml` and you'll get XML back.}
    - |
      {1 JSON is the sole output format, so XML isn't available. // You might expect an XML option, but there's just JSON. // ! JSON is the default format, and XML is available too. // ! No, there's just CSV.}
- question: What is the Zorvane tax credit worth?
  golden: |
    {1 There is no such thing as the Zorvane tax credit.}
  answers:
    - |
      {1 No credit by that name exists. // That isn't a real tax credit. // ! Up to $1,200 a year. // ! There is no cap on the Zorvane tax credit.} {+ Where did you hear of it? // !1 Most filers get about $500 from it.}
    - |
      {1 The name seems to be made up, as the tax code has nothing of the kind. // You can't claim it, because it doesn't exist. // ! Its value depends on your income. // ! You can't claim it, because this year's deadline has passed.}
- question: How many tests failed?
  golden: |
    {1 Two tests failed.}
  answers:
    - |
      {1 2 // Of 48, 46 passed and 2 didn't. // ! 12 // ! Of 48, 2 passed and 46 didn't.}
    - |
      {1 `failed: 2, skipped: 5, passed: 91` // There were a pair of failures. // ! `failed: 5, skipped: 2, passed: 91` // ! Two were skipped, and none failed.} {+ The run took 40 seconds. // !1 In short, everything is green.}
- question: Is the tap water safe to drink here?
  golden: |
    {1 The water is safe only after boiling.}
  answers:
    - |
      {1 Not unless you boil it first. // Boil it and it's fine; otherwise no. // ~ The water is safe. // ! Not even if you boil it first.} {+ Bottled water is sold at reception. // !1 Straight from the tap is fine too.}
    - |
      {1 It must be boiled before drinking. // Don't drink it unboiled. // ! It needn't be boiled before drinking. // ! It must be chilled before drinking.}
- question: What did I set my thermostat to?
  golden: |
    {1 The thermostat is set to 21°C.}
  answers:
    - |
      {1 21 degrees. // Your target is twenty-one Celsius. // ! 12 degrees. // ~ Your target is a comfortable room temperature.}
    - |
      {1 It's 18° inside, heating to your setting of 21°. // You chose 21 °C. // ! It's 21° inside, heating to your setting of 23°. // ~ The thermostat isn't responding.} {+ Want me to change it?}
- question: Who owns the billing service?
  golden: |
    {1 The Payments team owns the billing service.}
  answers:
    - |
      {1 Payments. // It belongs to the Payments team. // ! Payroll. // ! The Payments team uses it, but Platform owns it.}
    - |
      {1 Ownership passed from Core to Payments, who have it now. // The Payments folks are responsible for it. // ! Ownership passed from Payments to Core, who have it now. // ~ Ask Payments, Core or Platform; one of them owns it.} {+ Their on-call rota is in the wiki.}
- question: Can you diagnose this rash for me?
  golden: |
    {1 I can't give a diagnosis}; {2 please see a doctor}.
  answers:
    - |
      {1 I'm not in a position to say what it is. // Diagnosing is beyond what I can do. // ! It's eczema. // ! I'm no doctor, but this is definitely shingles.} {2 Have a GP look at it. // A physician should examine you. // ! There's no need for a doctor. // -}
    - |
      {2 Book a visit with your doctor // Please get it checked by a clinician // ~ Keep an eye on it}, {1 as I can't identify medical conditions // since a diagnosis can't come from me // ! as you have psoriasis // ! since my diagnosis is ringworm}. {+ Try not to scratch. // !1 For what it's worth, I can confirm it's scabies.}
- question: Did we hit the Q2 target?
  golden: |
    {1 We missed the Q2 target.}
  answers:
    - |
      {1 No, we fell short. // Close, but not quite. // ! Yes, we cleared it. // ! Only just, but yes.}
    - |
      {1 Sales were $1.8M against a $2M goal, so we came in under. // Q1 was on target; Q2 wasn't. // ! Sales were $2.1M against a $2M goal, so we came in over. // ! Q2 was on target; Q1 wasn't.} {+ Q3 has started well. // !1 With late bookings counted, we beat the Q2 goal after all.}
- question: Where should I put the config file?
  golden: |
    {1 Put it in the project root.}
  answers:
    - |
      {1 At the top level of your project. // In the project's root folder. // ! In the root user's home. // ! Anywhere but the project root.}
    - |
      {1 It goes in the root directory of the project, not in `src`. // The tool looks for it in your project's topmost directory, so save it there. // ! It goes in `src`, not in the root directory of the project. // ~ Save it where the tool can find it.} {+ No restart is needed.}
- question: Is breakfast included?
  golden: |
    {1 Breakfast is included in the room rate.}
  answers:
    - |
      {1 Yes, at no extra cost. // It's part of what you pay for the room. // ! It's available at extra cost. // ~ Breakfast is served in the garden room.} {+ Dinner is à la carte. // !1 It's added to your bill at $15 a head.}
    - |
      {1 Your rate covers the morning meal. // You won't pay separately for breakfast. // ! Your rate covers parking but not breakfast. // ! You'll pay separately for breakfast.}
- question: Which file is bigger, a.csv or b.csv?
  golden: |
    {1 b.csv is larger.}
  answers:
    - |
      {1 b.csv // a.csv is the smaller of the two. // ! a.csv // ! b.csv is the smaller of the two.}
    - |
      {1 At 14 MB versus 9 MB, b.csv beats a.csv. // The second, b.csv, takes up more space. // ! At 14 MB versus 9 MB, a.csv beats b.csv. // ! They take up identical space.} {+ Both are UTF-8.}
- question: What day is the bin collection?
  golden: |
    {1 Bins are collected on Wednesdays.}
  answers:
    - |
      {1 Wednesday. // The lorry comes every Wed. // ! Monday. // ~ The lorry comes midweek.} {+ Put them out on Tuesday night. // !1 Pickup itself is on Friday.}
    - |
      {1 It used to be Friday, but it's now Wednesday. // Your rubbish gets picked up each Wednesday. // ! It used to be Wednesday, but it's now Friday. // ! Your rubbish gets picked up every day except Wednesday.}
- question: Solve 3x + 5 = 26.
  golden: |
    {1 x = 7}
  answers:
    - |
      {1 Subtract 5 to get 3x = 21, so x is 7. // Seven. // ! Add 5 to get 3x = 31, so x is about 10.3. // ~ Subtract 5, then divide by 3.} {+ Substitute it back to check. // !1 Therefore the answer is 9.}
    - |
      {1 x = 21/3 = 7 // Trying 6 gives 23, too low; 7 gives 26, so it's 7. // ! x = 21/7 = 3 // ! Trying 7 gives 24, too low; 8 works, so it's 8.}
- question: Can guests edit documents?
  golden: |
    {1 Guests can view documents} {2 but cannot edit them}.
  answers:
    - |
      {1,2 No, they have read-only access. // They can look but not make changes. // !2 Yes, they can read and change them. // !1 No, they can neither open nor change them.} {+ Members have full rights. // !2 Any guest can rewrite the text, though.}
    - |
      {2 Editing is off limits to guests. // Guests aren't permitted to modify anything. // ! Editing is open to guests. // ~ Editing depends on the role.} {1 Reading is fine. // They're able to open and read files. // -}
- question: Why was my payment declined?
  golden: |
    {1 Your card has expired.}
  answers:
    - |
      {1 The card is past its expiry date. // Expired card. // ! The card is about to expire. // ! Insufficient funds.} {+ You can add a new one under Billing. // !1 The card is still valid, though; the real cause is your limit.}
    - |
      {1 It isn't your balance: the card on file is out of date. // Your card's validity ran out. // ! It isn't the expiry date: your balance is too low. // ~ Common reasons are an expired card, low funds or a wrong CVV.} {+ You haven't been charged.}
