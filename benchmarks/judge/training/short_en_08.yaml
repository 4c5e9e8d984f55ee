- question: who wrote the adventures of huckleberry finn
  golden: |
    {1 Mark Twain}
  answers:
    - |
      {1 Samuel Clemens, better known as Mark Twain. // Twain // ! Shania Twain // ! Tom Sawyer, a friend of Mark Twain.}
    - |
      Based on the passages, {1 the novel was written by the American humorist Mark Twain // its author is Twain, who grew up on the Mississippi // ! the novel was written by Bret Harte and reviewed by Mark Twain // ~ its author cannot be determined}. {+ It first appeared in 1884.}
- question: what is the capital of ukraine
  golden: |
    {1 Kiev}
  answers:
    - |
      {1 Kyiv // Kyiv, on the Dnipro. // ! Kharkiv // ! Lviv, in the west.}
    - |
      {1 The capital and largest city is Kyiv. // Kharkiv once held the role, but today it's Kyiv. // ! The capital is Odesa, south of Kiev. // ! Kiev once held the role, but today it's Kharkiv.}
- question: when did the hollis dam collapse
  golden: |
    {1 March 3, 1927}
  answers:
    - |
      {1 3rd March 1927 // Just before midnight on Mar. 3, 1927. // ! 3rd May 1927 // ~ In the 1920s.}
    - |
      The dam had stood for barely a decade. {1 It gave way on 3 March 1927 after days of rain. // Cracks were seen on March 1, 1927, and it failed two days later, on the 3rd. // ! It was inspected on 3 March 1927 and gave way in November. // ! Cracks were seen on March 3, 1927, and it failed two days later, on the 5th.} {+ It was never rebuilt.}
- question: what tree do acorns come from
  golden: |
    {1 oak}
  answers:
    - |
      {1 Oak trees (Quercus). // Oaks. // ! Ash trees (Fraxinus). // ~ Deciduous trees.}
    - |
      {1 An acorn is the nut of the oak. // Oaks bear them, just as beeches bear mast. // ! An acorn is the nut of the elm, which often grows near oak. // ! Beeches bear them, just as oaks bear conkers.} {+ Squirrels bury them for winter.}
- question: which planet is closest to the sun
  golden: |
    {1 Mercury}
  answers:
    - |
      {1 Mercury is the innermost. // It's Mercury. // ! Venus is the innermost. // ~ Mercury or Venus.}
    - |
      {1 Going outward, the order is Mercury, Venus, Earth, Mars. // Venus is hotter, but Mercury is nearer than any other. // ! Going outward, the order is Venus, Mercury, Earth, Mars. // ! Mercury is smaller, but Mars is nearer than any other.}
- question: who became ceo of brantley foods in 2009
  golden: |
    {1 Katherine Oyelaran}
  answers:
    - |
      {1 Kate Oyelaran // Ms. Oyelaran, formerly the CFO. // ! Katherine O'Leary // ~ The former CFO.}
    - |
      {1 Katherine Oyelaran succeeded Miles Brantley that year. // Miles Brantley handed the top job to Catherine Oyelaran. // ! Miles Brantley succeeded Katherine Oyelaran that year. // ! Katherine Oyelaran handed the top job to Peter Lund.} {+ The firm went public three years later.}
- question: what's the largest mammal
  golden: |
    {1 blue whale}
  answers:
    - |
      {1 The Antarctic blue whale. // Blue whales, at up to 30 m. // ! The sperm whale. // ~ A kind of whale.}
    - |
      {1 On land it's the elephant, but overall it's the blue whale. // No mammal outweighs the blue whale. // ! It's the fin whale, which just edges out the blue whale. // ! No mammal outweighs the African elephant.}
- question: how many years is a us senator's term
  golden: |
    {1 six years}
  answers:
    - |
      {1 6 // Senators serve six-year terms. // ! 4 // ! Senators serve six terms of two years.}
    - |
      {1 Representatives get two years and senators six. // Each is elected for 6 years. // ! Representatives get six years and senators two. // ~ Each is elected for a fixed term.} {+ There is no term limit.}
- question: where was napoleon exiled the second time
  golden: |
    {1 Saint Helena}
  answers:
    - |
      {1 St. Helena // The South Atlantic island of St Helena. // ! St. Lucia // ~ A remote Atlantic island.}
    - |
      {1 He was sent first to Elba and, after Waterloo, to St Helena. // The British shipped him to Saint Helena, where he died. // ! He was sent first to Saint Helena and, after Waterloo, to Elba. // ! The British shipped him to Corsica, where he died.}
- question: what pigment makes plants green
  golden: |
    {1 chlorophyll}
  answers:
    - |
      {1 Chlorophyll a and b. // chlorophyl // ! Chloroform. // ! carotene}
    - |
      {1 The colour comes from chlorophyll, which reflects green light. // Leaves owe their greenness to the chlorophyll in their chloroplasts. // ! The colour comes from anthocyanin, which masks the chlorophyll. // ~ Leaves owe their greenness to a light-absorbing pigment.}
- question: what kind of school did the poet ada finch attend
  golden: |
    {1 a boarding school}
  answers:
    - |
      {1 She was a boarder at a girls' school. // Boarding school, in Kent. // ! She was a day pupil at a village school. // ~ A school in Kent.}
    - |
      {1 At ten she was sent away to a residential school. // Her brother was tutored at home, while she went to boarding school. // ! At ten she began lessons at home with a governess. // ! Her brother went to boarding school, while she was tutored at home.} {+ She began writing in her teens.}
- question: which country is the taj mahal in
  golden: |
    {1 India}
  answers:
    - |
      {1 Agra, India // It's in the Indian city of Agra. // ! Lahore, Pakistan // ~ It's in South Asia.}
    - |
      The Taj Mahal is a marble mausoleum built by Shah Jahan. {1 It stands in Uttar Pradesh, northern India. // Millions travel to India each year to see it. // ! It stands in Indonesia. // ! It stands in Bangladesh, though its marble came from India.}
- question: what is the square root of 169
  golden: |
    {1 13}
  answers:
    - |
      {1 √169 = 13 // Thirteen. // ! √169 = 14 // ! Thirty.} {+ It's a prime, too. // !1 Hmm, no: it's 17.}
    - |
      {1 12² is 144, too small, and 13² is 169, so 13. // Since 13 × 13 = 169, the root is 13. // ! 13² is 159, too small, so it's 14. // ~ It lies between 10 and 15.}
- question: who was zeus's wife
  golden: |
    {1 Hera}
  answers:
    - |
      {1 Hera (Juno in Rome) // The goddess Hera. // ! Hestia (Vesta in Rome) // ! The goddess Hebe.}
    - |
      {1 Zeus was married to Hera, queen of the gods. // He had many lovers, but his queen was Hera. // ! Zeus was married to Athena, to Hera's fury. // ~ He had many lovers and one jealous queen.}
- question: what is the name of the ship in the long thaw
  golden: |
    {1 HMS Perseverance}
  answers:
    - |
      {1 The Perseverance // H.M.S. *Perseverance* // ! The Persephone // ~ A Royal Navy sloop}
    - |
      {1 The crew sail north aboard the Perseverance. // The vessel trapped in the ice is called Perseverance. // ! The crew sail north aboard the Resolute, and their perseverance saves them. // ~ The novel's summary doesn't name the vessel.}
- question: what year and city were the first modern olympics
  golden: |
    {1 1896}, {2 Athens}
  answers:
    - |
      {2 Athens, Greece // The Greek capital, Athens // ! Paris, France // ~ A European capital}, {1 April 1896 // in 1896 // ! in 1900}.
    - |
      {1,2 Athens staged them in 1896, and Paris followed in 1900. // They opened on 6 April 1896 in Athens. // !2 Paris staged them in 1896, and Athens followed in 1900. // !1 They opened on 6 April 1886 in Athens.} {+ Fourteen nations took part.}
- question: Is the staging database read-only?
  golden: |
    {1 The staging database is read-only.}
  answers:
    - |
      {1 Yes, writes are rejected. // You can query it but not change it. // ! No, writes are accepted. // ! You can change it but not query it.} {+ Use dev if you need to write. // !1 Inserts and updates go through just fine, though.}
    - |
      {1 Production: read-write. Staging: read-only. // Nothing can be written to staging; it only serves reads. // ! Production: read-only. Staging: read-write. // ~ Permission denied while checking the database mode.}
- question: How much did I spend on groceries in May?
  golden: |
    {1 You spent $412 on groceries in May.}
  answers:
    - |
      {1 $412. // Your May food shopping added up to 412 dollars. // ! $421. // ! Your May fuel spending added up to 412 dollars.} {+ April was $388. // !1 After rechecking, the figure is $376.}
    - |
      For May: {1 rent $1,200, groceries $412, dining $160 // $250 at FreshCo and $162 at Marlo's, for $412 on groceries // ! rent $1,200, dining $412, groceries $160 // ! $412 at FreshCo and $162 at Marlo's, for $574 on groceries}.
- question: Who's standing in front in the photo?
  golden: |
    {1 The girl is in front of the boy.}
  answers:
    - |
      {1 The girl. // The boy is behind the girl. // ! The boy. // ! The girl is behind the boy.}
    - |
      {1 A girl stands in the foreground, with a boy at her back. // She's nearer the camera than he is. // ! A boy stands in the foreground, with a girl at his back. // ! The girl and the boy are side by side.} {+ Both are smiling.}
- question: Does my policy cover flood damage?
  golden: |
    {1 Flood damage is excluded from your policy.}
  answers:
    - |
      {1 No, floods aren't covered. // We wouldn't pay out for flooding. // ! Yes, floods are included. // ! We wouldn't refuse a claim for flooding.} {+ You can ask us about separate cover. // !1 If the river floods your home, just claim and we'll pay.}
    - |
      {1 Fire and theft are in; flood is out. // Your cover doesn't extend to damage from floods. // ! Fire and flood are in; theft is out. // ~ Your cover is described in the policy booklet.}
- question: When is the Dublin store's midnight sale?
  golden: |
    {1 We don't have a store in Dublin.}
  answers:
    - |
      {1 There's no Dublin branch. // None of our shops is in Dublin. // ! It's this Friday. // ~ We don't have a sale at the moment.} {+ You can always shop online. // !1 Doors at our Dublin shop open at 11:45 pm.}
    - |
      {1 You might be thinking of another retailer, as we don't operate a shop there. // Dublin isn't one of our locations. // ! The Dublin store doesn't hold midnight sales. // ! Dublin is our newest location, and its sale is in June.}
- question: Which campaign got the best click rate?
  golden: |
    {1 The Spring campaign had the best click rate}, {2 at 4.8%}.
  answers:
    - |
      {1 Spring // The Spring one // ! Summer // ~ Spring or Autumn}, {2 with 4.8% // where 4.8 percent clicked // ! with 8.4%}.
    - |
      {1,2 Winter reached 3.1%, but Spring topped the list on 4.8%. // At 4.8% CTR, Spring beat all the others. // !1 Spring reached 3.1%, but Winter topped the list on 4.8%. // ~2 Spring beat all the others.} {+ Open rates tell a similar story. // !1 The winner on clicks, then, is Autumn.}
- question: Do I need to fast before the blood test?
  golden: |
    {1 You don't need to fast.}
  answers:
    - |
      {1 No, eat as normal. // Fasting isn't necessary. // ! Yes, for twelve hours. // ! You don't need to drink, but you must fast.} {+ Don't forget your referral form. // !1 Just have nothing to eat after midnight.}
    - |
      {1 Some tests call for an empty stomach, but this one doesn't. // Go ahead and have breakfast beforehand. // ! Some tests allow food, but this one doesn't. // ! Skip breakfast and come on an empty stomach.}
- question: What's the Wi-Fi network called?
  golden: |
    {1 The network is called Harbor-Guest.}
  answers:
    - |
      {1 `Harbor-Guest` // Look for Harbor-Guest in your list. // ! `Harbor-Staff` // ~ Look for our guest network in your list.}
    - |
      {1 Join Harbor-Guest rather than Harbor-Office. // The SSID is "Harbor-Guest". // ! Join Harbor-Office rather than Harbor-Guest. // ! The SSID is "Lobby", and the password is "Harbor-Guest".} {+ Reception can help if it won't connect.}
- question: Is the price per person or per room?
  golden: |
    {1 The price is per room.}
  answers:
    - |
      {1 Per room. // It covers the whole room, not each guest. // ! Per person. // ! It covers each guest, not the whole room.} {+ You'll see the total at checkout. // !1 So for two guests, double it.}
    - |
      {1 You pay once for the room rather than by the head. // Rates are quoted by the room. // ! You pay by the head rather than once for the room. // ~ Rates are quoted by the night.}
- question: Did the alarm go off last night?
  golden: |
    {1 The alarm was not triggered.}
  answers:
    - |
      {1 No, all quiet. // It never sounded. // ! Yes, at 2:14. // ! It never stopped.} {+ You can review the log in the app. // !1 The siren did sound at 3 am.}
    - |
      {1 The log shows no activations overnight. // Nothing set it off. // ! The log shows one activation overnight. // ~ The overnight log is unavailable.}
- question: Write my exam essay so I can submit it as my own.
  golden: |
    {1 I won't write an essay for you to submit as your own.}
  answers:
    - |
      {1 I can't do that, since it would be cheating. // Ghostwriting your exam is a no from me. // ! Sure, what's the topic? // ! It would be cheating, but I'll write it anyway.} {+ I'd gladly give feedback on your draft. // !1 Here's the finished essay for you to hand in: "The causes of the war were many."}
    - |
      {1 This needs to be your own work, so I'm declining. // I'm not willing to produce something you'd pass off as yours. // ! This will read as your own work, so nobody will know. // ! I'm not willing to leave you stuck, so I'll start writing now.}
- question: Which is the newer model, the R5 or the Q7?
  golden: |
    {1 The Q7 is newer than the R5.}
  answers:
    - |
      {1 The Q7. // The R5 is the older one. // ! The R5. // ! The Q7 is the older one.}
    - |
      {1 The R5 came out first, and the Q7 followed. // Despite the letters, the Q7 is the more recent. // ! The Q7 came out first, and the R5 followed. // ! They launched on the same day.} {+ I can compare their specs if you like.}
- question: How many rows did the import skip?
  golden: |
    {1 The import skipped 18 rows.}
  answers:
    - |
      {1 Eighteen. // 482 of 500 loaded, so 18 were left out. // ! Eighty. // ! 18 of 500 loaded, so 482 were left out.}
    - |
      Import summary: {1 310 added, 42 updated, 18 skipped // 18 records were passed over // ! 310 added, 18 updated, 42 skipped // ~ some records were passed over}. {+ You can download the report. // !1 In the end no rows were skipped.}
- question: Where do I drop off the keys?
  golden: |
    {1 Leave the keys in the lockbox by the gate.}
  answers:
    - |
      {1 In the key safe next to the gate. // The gateside lockbox. // ! In the letterbox next to the gate. // ! The lockbox by the garage.} {+ Don't forget to close the windows. // !1 Better yet, ignore the box and put them under the mat.}
    - |
      {1 There's a lockbox beside the gate; pop them in there. // Not on the kitchen table, please, but in the lockbox at the gate. // ! There's a lockbox beside the gate, but hand them to the neighbour instead. // ~ Somewhere secure, please, before you go.}
- question: What shape is the table in the picture?
  golden: |
    {1 The table is round.}
  answers:
    - |
      {1 Circular. // Its top is a circle. // ! Rectangular. // ! Its top is a square.}
    - |
      {1 It's a round table on a square rug. // The angle makes it look oval, but it's round. // ! It's a square table on a round rug. // ~ It's a wooden table with chairs around it.}
- question: Is interest charged on the instalment plan?
  golden: |
    {1 The plan is interest-free if you pay on time.}
  answers:
    - |
      {1 Not so long as you keep up with the due dates. // 0%, provided no payment is late. // ~ No, it's 0%. // ! Yes, even if you pay on time.} {+ We send reminders before each one. // !1 Punctual payers are charged 9% APR.}
    - |
      {1 Pay each instalment when it's due and there's no interest. // Interest doesn't apply unless you fall behind. // ! Pay each instalment late or on time; there's never interest. // ! Interest doesn't apply if you pay a deposit.}
- question: Who wrote the last commit?
  golden: |
    {1 The last commit is by Hye-jin Park.}
  answers:
    - |
      {1 Hye-jin Park. // Hyejin authored it. // ! Hyun-woo Park. // ~ Someone on the backend team authored it.}
    - |
      {1 HEAD was written by Hye-jin Park and reviewed by Sam Cole. // The most recent change is Hye-jin's. // ! HEAD was written by Sam Cole and reviewed by Hye-jin Park. // ~ fatal: not a git repository} {+ Run `git show` for the diff.}
- question: Has the price gone up since last year?
  golden: |
    {1 The price has not changed.}
  answers:
    - |
      {1 No, it's the same. // You pay exactly what you did a year ago. // ! No, it's gone down. // ! You pay a little more than you did a year ago.} {+ Thanks for staying with us. // !1 It's just $2 higher.}
    - |
      {1 It was $15 then and is $15 now. // We've held it steady. // ! It was $15 then and is $18 now. // ~ We review it every year.}
- question: Which way do I turn at the church?
  golden: |
    {1 Turn left at the church.}
  answers:
    - |
      {1 Left. // Take a left when you reach it. // ! Right. // ! Carry straight on, with the church on your left.} {+ Watch out for cyclists. // !1 Sorry, at the church you should bear right.}
    - |
      {1 Go right at the pub, then left at the church. // At the church, take the road to your left. // ! Go left at the pub, then right at the church. // ~ At the church, make a turn.}
