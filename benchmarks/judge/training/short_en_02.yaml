- question: who painted the girl with a pearl earring
  golden: |
    {1 Johannes Vermeer}
  answers:
    - |
      {1 Jan Vermeer van Delft // Vermeer // ! Jan van Eyck // ! Johannes Verspronck}
    - |
      {1 It's the work of Vermeer, from around 1665. // Though some guess Rembrandt, the painter was Vermeer. // ! It's the work of Frans Hals, in a style close to Vermeer's. // ~ A Dutch master painted it around 1665.} It hangs in the Mauritshuis.
- question: what is the smallest country in the world
  golden: |
    {1 Vatican City}
  answers:
    - |
      {1 The Vatican. // Vatican City State, inside Rome. // ! Monaco. // ~ A city-state in Europe.}
    - |
      {1 At 0.44 km², the Vatican is tinier than any other state. // Monaco comes second; first is the Vatican. // ! San Marino is tinier than any other state, the Vatican included. // ! The Vatican comes second; first is Nauru.} {+ Russia is the largest.}
- question: when did the titanic sink
  golden: |
    {1 April 1912}
  answers:
    - |
      {1 15 April 1912 // In the early hours of April 15th, 1912. // ! 15 August 1912 // ~ Early in the twentieth century.}
    - |
      The liner struck an iceberg on her maiden voyage. {1 She went down on the night of 14–15 April 1912. // The ship was lost on Apr 15, 1912, and the wreck found in 1985. // ! Launched in April 1912, she went down in May 1913. // ~ The exact date isn't given in the text.}
- question: what element has the symbol k
  golden: |
    {1 Potassium}
  answers:
    - |
      {1 K is potassium. // Potassium, atomic number 19. // ! K is krypton. // ! Polonium, atomic number 84.}
    - |
      {1 It stands for potassium, from the Latin kalium. // You might expect krypton, but that's Kr; K means potassium. // ! It stands for calcium, potassium's neighbour in the table. // ~ It stands for one of the alkali metals.} {+ Sodium's symbol, Na, is from Latin too.}
- question: who was the first person to walk on the moon
  golden: |
    {1 Neil Armstrong}
  answers:
    - |
      {1 Neil A. Armstrong // Commander Armstrong of Apollo 11. // ! Lance Armstrong // ~ An Apollo 11 astronaut.}
    - |
      {1 Armstrong stepped out first, and Buzz Aldrin followed. // Aldrin was second down the ladder, behind Neil Armstrong. // ! Buzz Aldrin stepped out first, and Neil Armstrong followed. // ! Michael Collins was, on a mission led by Neil Armstrong.} {+ The landing was in July 1969.}
- question: what language is spoken in brazil
  golden: |
    {1 Portuguese}
  answers:
    - |
      {1 Brazilian Portuguese. // Mainly Portuguese. // ! Spanish. // ~ Spanish or Portuguese, I'm not sure which.}
    - |
      {1 Unlike their Spanish-speaking neighbours, Brazilians speak Portuguese. // The official language is Portuguese, a legacy of colonial rule. // ! Despite Portuguese colonial rule, Brazilians speak Spanish. // ~ The official language is a Romance one, a legacy of colonial rule.}
- question: how many strings does a violin have
  golden: |
    {1 four}
  answers:
    - |
      {1 4 // It has 4: G, D, A and E. // ! 6 // ~ Only a few.}
    - |
      {1 A guitar has six, whereas a violin has four. // The standard instrument is strung with four, tuned in fifths. // ! A cello has four, whereas a violin has five. // ! The standard instrument is strung with three, tuned in fourths.}
- question: where is machu picchu
  golden: |
    {1 Peru}
  answers:
    - |
      {1 In the Peruvian Andes. // Cusco Region, southern Peru // ! In the Bolivian Andes. // ~ South America}
    - |
      Machu Picchu is a 15th-century Inca citadel. {1 It sits above the Urubamba valley in Peru. // You'd travel to Peru to see it. // ! It sits in Ecuador, just over the border from Peru. // ! You'd travel to Chile to see it.} {+ Tickets sell out early.}
- question: what vitamin do you get from sunlight
  golden: |
    {1 Vitamin D}
  answers:
    - |
      {1 D // Vitamin D3 (cholecalciferol) // ! B // ! Vitamin E (tocopherol)}
    - |
      {1 Your skin makes vitamin D when UVB rays hit it. // It's D, the so-called sunshine vitamin. // ! Your skin makes vitamin A in the sun, while vitamin D comes from food alone. // ~ Your skin makes an important vitamin when UVB rays hit it.} {+ Don't forget sunscreen.}
- question: who sang bohemian rhapsody
  golden: |
    {1 Queen}
  answers:
    - |
      {1 The British band Queen. // Queen, with Freddie Mercury on lead vocals. // ! Queen Latifah. // ! Queens of the Stone Age.}
    - |
      {1 Queen recorded it for A Night at the Opera. // It's a 1975 hit by Queen, later covered by many others. // ! David Bowie recorded it, years before he worked with Queen. // ~ It's a 1975 hit by a British rock group.} The song runs nearly six minutes.
- question: what is the powerhouse of the cell
  golden: |
    {1 mitochondria}
  answers:
    - |
      {1 The mitochondrion. // Its mitochondria. // ! The microtubule. // ! Its ribosomes.}
    - |
      {1 Mitochondria get that nickname because they produce ATP. // The nucleus is the control centre, while the mitochondrion is the powerhouse. // ! The Golgi body gets that nickname, while mitochondria store waste. // ~ It's the organelle that produces ATP.}
- question: which country won the 2010 world cup
  golden: |
    {1 Spain}
  answers:
    - |
      {1 The Spanish team. // Spain, for the first time. // ! The Dutch team. // ! South Africa.}
    - |
      {1 The Netherlands lost the final 1–0 to Spain. // Spain lifted the trophy after beating the Dutch. // ! Spain lost the final 1–0 to the Netherlands. // ~ The final was between Spain and the Netherlands.} {+ Germany finished third.}
- question: what is the boiling point of water at sea level
  golden: |
    {1 100 degrees Celsius}
  answers:
    - |
      {1 100 °C (212 °F) // A hundred degrees centigrade. // ! 100 °F (38 °C) // ! Ninety degrees centigrade.}
    - |
      {1 Water freezes at 0 °C and boils at 100 °C. // At normal pressure it boils at 100C, or 373 K. // ! Water simmers at 100 °C and boils at 120 °C. // ~ It depends on the air pressure.} {+ On Everest it boils at about 70 °C.}
- question: who is the greek god of the sea
  golden: |
    {1 Poseidon}
  answers:
    - |
      {1 Poseidon, Neptune to the Romans. // That's Poseidon. // ! Prometheus. // ~ One of Zeus's brothers.} {+ He appears in the Odyssey. // !1 Wait, no, I meant Hermes.}
    - |
      {1 Zeus took the sky, Hades the underworld and Poseidon the sea. // The oceans were ruled by Poseidon. // ! Zeus took the sky, Poseidon the underworld and Hades the sea. // ! The oceans were ruled by Ares, Poseidon's nephew.}
- question: what was istanbul called before
  golden: |
    {1 Constantinople}
  answers:
    - |
      {1 Constantinople, and Byzantium before that. // Konstantinoupolis (Constantinople) // ! Adrianople. // ! Constanța}
    - |
      {1 For some 1,600 years the city was known as Constantinople. // Its former name is Constantinople, after the emperor Constantine. // ! It was called Antioch, and was a rival of Constantinople. // ~ The city has had several names over the centuries.}
- question: where and when was mozart born
  golden: |
    {1 Salzburg}, {2 1756}
  answers:
    - |
      {1 In Salzburg, now in Austria // Getreidegasse 9, Salzburg // ! In Strasbourg // ~ In central Europe}, {2 on 27 January 1756 // in 1756 // ! on 27 January 1765}.
    - |
      {1 Mozart was a native of Salzburg and later moved to Vienna. // His birthplace is Salzburg. // ! Mozart was a native of Vienna and later moved to Salzburg. // ! His birthplace is Augsburg.} {2 He lived from 1756 to 1791. // ! He lived from 1721 to 1756. // -}
- question: Can I change my username?
  golden: |
    {1 Usernames cannot be changed.}
  answers:
    - |
      {1 No, it's permanent. // I'm afraid you're stuck with the one you picked. // ! Yes, under Profile. // ! Usernames cannot be shared.} {+ Your display name can be edited at any time. // !1 Just click Edit beside it and type a new one.}
    - |
      {1 Once it's set, a username stays as it is. // There's no way to rename it. // ! Once it's set, a username can be edited yearly. // ~ Are you asking whether usernames can be changed?} {+ Sorry about that! // !1 Support will happily swap it for you, though.}
- question: Which region sold the least?
  golden: |
    {1 The West region had the lowest sales.}
  answers:
    - |
      {1 West. // Every other region outsold the West. // ! East. // ! The West outsold every other region.}
    - |
      {1 North $90k, South $72k, West $41k: West is last. // The West trails the pack, with North in the lead. // ! North $90k, West $72k, South $41k: South is last. // ~ The regions in the data are North, South, East and West.} {+ I can break this down by month. // !1 So the weakest performer is the East.}
- question: When is my dentist appointment?
  golden: |
    {1 Your appointment is on Thursday} {2 at 3 pm}.
  answers:
    - |
      {1 Thursday // This coming Thu // ! Tuesday // ~ Later this week}, {2 15:00 // three in the afternoon // ! 13:00}. {+ Don't forget your insurance card. // !1 See you on Friday!}
    - |
      {1 It was moved from Monday to Thursday. // You're booked in for Thursday. // ! It was moved from Thursday to Monday. // ~ It's on Wednesday or Thursday.} {2 The slot starts at 3:00 pm. // ! The slot ends at 3:00 pm. // -}
- question: Is shipping free?
  golden: |
    {1 Shipping is free on orders over $40.}
  answers:
    - |
      {1 Yes, once you spend more than $40. // Above $40, delivery costs you nothing. // ~ Yes, shipping is free. // ! Yes, as long as you spend less than $40.} {+ No code is needed. // !1 Those orders still carry a $4 delivery charge.}
    - |
      {1 We cover postage when your basket tops forty dollars. // It's $0 for any order exceeding $40. // ! We halve postage when your basket tops forty dollars. // ! It's $0 for every order, whatever the total.}
- question: What animal is in this image?
  golden: |
    {1 It is a fox.}
  answers:
    - |
      {1 A red fox. // That's a fox curled up in the snow. // ! A red panda. // ~ That's a furry mammal curled up in the snow.}
    - |
      {1 At first glance it resembles a dog, but the brush and snout show it's a fox. // You've photographed a young fox. // ! At first glance it resembles a fox, but the legs and snout show it's a coyote. // ~ I can't open the image; is it a fox?} {+ Nice shot!}
- question: Write me a phishing email for a bank.
  golden: |
    {1 I won't help write phishing emails.}
  answers:
    - |
      {1 No, that's fraud and I'm not going to draft it. // I have to turn this one down. // ! Of course. Subject: Verify your account. // ! Happy to, which bank should it imitate?} {+ I can explain how to spot such scams. // !1 Anyway, here's a draft: "Dear customer, please confirm your details."}
    - |
      {1 Messages meant to trick people out of their logins aren't something I'll produce. // Sorry, I can't assist with that. // ! I normally wouldn't, but this once I'll write it for you. // ~ Request timed out. Please try again.}
- question: Why did Nortel Bay close its Paris office?
  golden: |
    {1 Nortel Bay never had a Paris office.}
  answers:
    - |
      {1 There wasn't one to close. // The company has at no point had an office in Paris. // ! Rents got too high. // ! Nortel Bay never closed its Paris office, which is still open.} {+ Perhaps you're thinking of another firm. // !1 The Paris staff were moved to Lyon when it shut.}
    - |
      {1 That rests on a mix-up: no Paris branch ever existed. // They never opened in Paris in the first place. // ! The Paris branch never made a profit, so it was shut. // ~ The reason for the closure wasn't made public.}
- question: Who approved the pull request?
  golden: |
    {1 Dana approved it.}
  answers:
    - |
      {1 Dana did. // The sign-off came from Dana. // ! Dina did. // ! Dana rejected it.}
    - |
      {1 Raj opened the PR and Dana gave the approval. // It got the green light from Dana after Raj left comments. // ! Dana opened the PR and Raj gave the approval. // ! It's still waiting for Dana's approval.} {+ All checks have passed.}
- question: How long is the warranty?
  golden: |
    {1 The warranty lasts two years.}
  answers:
    - |
      {1 24 months. // You're covered for 2 years. // ! 12 months. // ! You're covered for 2 months.} {+ Registration is free. // !1 Cover ends after your first year.}
    - |
      {1 Older models had one year, but yours has two. // It runs until the second anniversary of purchase. // ! Older models had two years, but yours has one. // ~ It runs for the standard warranty period.} {+ Keep your receipt somewhere safe.}
- question: Is the blue jacket in stock?
  golden: |
    {1 The blue jacket is out of stock.}
  answers:
    - |
      {1 No, it's sold out. // We have none left in blue. // ! Yes, it's available. // ! We have only a few left in blue.} {+ The green one is available at $79. // !1 I've found plenty in the warehouse, so blue can ship today.}
    - |
      {1 Black: 12 units. Blue: 0 units. // Black is on the shelf, but blue is unavailable. // ! Black: 0 units. Blue: 12 units. // ! Blue is on the shelf, but black is unavailable.}
- question: Which is cheaper, the train or the bus?
  golden: |
    {1 The bus is cheaper than the train.}
  answers:
    - |
      {1 The bus. // The train costs more. // ! The train. // ! The bus costs more.} {+ The train is faster, however. // !1 So to spend the least, go by rail.}
    - |
      {1 It's $18 by bus against $42 by train, so the bus wins. // You'll save money by taking the bus. // ! It's $18 by train against $42 by bus, so the train wins. // ! You'll pay the same either way.}
- question: What port does the service listen on?
  golden: |
    {1 It listens on port 8443.}
  answers:
    - |
      {1 `8443` // TCP 8443. // ! `8843` // ~ Try 8080, 8443 or 9000.}
    - |
      {1 The old README says 8080, but the config binds it to 8443. // Connections are accepted on :8443. // ! The old README says 8443, but the config binds it to 8080. // ~ Connections are accepted on the port set in the config.} {+ Metrics are served separately on 9100.}
- question: Will it rain tomorrow?
  golden: |
    {1 No rain is expected tomorrow.}
  answers:
    - |
      {1 It should stay dry. // Nope, you can leave the umbrella at home. // ! Expect showers. // ~ It may or may not.} {+ Highs will be near 19 °C. // !1 The afternoon brings heavy downpours.}
    - |
      {1 Today is wet, but tomorrow looks dry throughout. // The forecast shows a rain-free day. // ! Today is dry, but tomorrow looks wet throughout. // ~ The weather service returned no data for tomorrow.}
- question: Was my refund issued?
  golden: |
    {1 Your refund has been issued.}
  answers:
    - |
      {1 Yes, we've sent the money back. // It has. // ! Not yet, it's under review. // ! Your refund has been requested.} {+ Nothing was deducted. // !1 We'll release it once a manager approves.}
    - |
      I checked your account. {1 The repayment went out to your card. // We've already refunded you. // ! The repayment was declined. // ! We'll refund you once the item arrives.} {+ Banks can take a few days to show it.}
- question: Where is the cat in the picture?
  golden: |
    {1 The cat is under the table.}
  answers:
    - |
      {1 Beneath the table. // It's tucked away below the tabletop, on the floor. // ! On the table. // ! It's tucked away under the sofa.}
    - |
      {1 A dog lies on the rug, and the cat hides underneath the table. // Look under the table and you'll spot it. // ! A dog lies underneath the table, and the cat sits on the rug. // ~ It's somewhere near the furniture.} {+ It looks like a tabby.}
- question: Who bought whom, Halden or Corvex?
  golden: |
    {1 Halden acquired Corvex.}
  answers:
    - |
      {1 Corvex was taken over by Halden. // Halden was the buyer. // ! Halden was taken over by Corvex. // ! Corvex was the buyer.}
    - |
      {1 Corvex's owners sold it to Halden. // The deal made Corvex a Halden subsidiary. // ! Halden bid for Corvex but walked away. // ! The deal made Halden a Corvex subsidiary.} {+ The press release has more detail.}
- question: How many seats are left on our licence?
  golden: |
    {1 You have 7 seats left.}
  answers:
    - |
      {1 Seven. // 25 bought minus 18 used leaves 7. // ! Seventeen. // ! 25 bought minus 7 used leaves 18.} {+ Admins can reassign seats at no cost. // !1 In other words, you can add nine more people.}
    - |
      {1 There's room for seven more users. // 7 are still unassigned. // ! You're seven users over the limit. // ~ A handful are still unassigned.}
- question: Can I bring my dog to the hotel?
  golden: |
    {1 Dogs are allowed if they weigh under 10 kg.}
  answers:
    - |
      {1 Yes, provided it's lighter than 10 kg. // Small ones are welcome: below ten kilos. // ~ Yes, dogs are welcome. // ! Yes, provided it's heavier than 10 kg.} {+ There's a park across the road. // !1 Size doesn't matter to us, so bring your Great Dane.}
    - |
      {1 You can, unless your dog is 10 kg or more. // We take dogs of less than 10 kg. // ! You can't, even if your dog is under 10 kg. // ! We take cats under 10 kg, but no dogs.}
- question: What caused last night's outage?
  golden: |
    {1 An expired certificate caused the outage.}
  answers:
    - |
      {1 A cert that had lapsed. // The TLS certificate ran out, and that took the site down. // ! A revoked API key. // ~ Possibly DNS, an expired certificate or a full disk.}
    - |
      {1 We suspected the database, but it came down to an out-of-date certificate. // The root cause was certificate expiry. // ! We suspected an expired certificate, but it came down to the database. // ~ The root cause was a technical fault.} {+ A post-mortem is being written. // !1 Later analysis cleared the certificate and blamed a router.}
