- question: thinking about ozempic, whats it like
  golden: |
    {1 Semaglutide (Ozempic, Wegovy) commonly causes nausea.} {2 Semaglutide (Ozempic, Wegovy) is contraindicated in people with a family history of medullary thyroid carcinoma.} {3 Weight is often regained after semaglutide is stopped.}
  answers:
    - |
      It's a weekly injection that mimics a gut hormone, so you feel full sooner and think about food less. The dose is raised slowly, and early on many people get {1 queasiness, burping and constipation // ~ tiredness, burping and constipation}. Smaller, less greasy meals help.

      It isn't for you if {2 you're pregnant, or medullary thyroid cancer runs in your family // ~ you're pregnant, or you've had an allergic reaction to it}. {3 Think of it as long-term, since the pounds tend to creep back once you quit. // ! Think of it as short-term, since the pounds nearly always stay off once you quit. // ~ Think about the cost too, since insurance coverage is patchy.} Your doctor can say whether it's a good fit.
    - |
      Experiences vary, but most people notice a smaller appetite within weeks. {1 Feeling sick to your stomach is the most frequent complaint. // ! Feeling sick to your stomach is extremely rare with it. // ~ The needle is tiny and most barely feel it.} Protein and strength training help you keep muscle. {3 In trials, people who came off it put about two thirds of the weight back on. // ~ In trials, people lost a good share of their weight over about a year.} {2 A prescriber will rule it out if a relative has had medullary thyroid cancer. // ~ A prescriber will ask about your thyroid and your family history.} Avoid unregulated online sellers, and seek care for severe belly pain.
- question: can i use my dogs flea stuff on the cat
  golden: |
    {1 Permethrin in flea products for dogs is toxic to cats.} {2 All pets in a household should be treated to control fleas.}
  answers:
    - |
      No, please don't, even a small amount. {1 Many dog spot-ons contain permethrin, which poisons cats. // ~ Many dog spot-ons are measured for a much heavier animal. // ! Many dog spot-ons contain permethrin, which is harmless to cats but doesn't work on them.} If any has gone on already, wash it off with dish soap and ring a vet at once.

      To get rid of the fleas:
      - {2 Treat every animal in the home, each with its own product // ! Treat only the animal that's scratching // ~ Comb the cat daily over a bowl of soapy water}
      - Wash bedding on a hot cycle
      - Vacuum often, especially along skirting boards

      It can take three months to break the cycle. Your vet can recommend something suitable.
    - |
      Always buy one labelled for cats and matched to her weight. Ingredients that are dangerous to cats include {1 permethrin (common in canine flea treatments), tea tree oil and amitraz // ~ tea tree oil, pennyroyal and amitraz}. Twitching, drooling or seizures mean an emergency visit. {2 Do the dog, the cat and any other pets together, or the fleas just hop between them. // ~ Most fleas live in the carpet rather than on the pet, so clean the house well.} {+ Fleas can carry tapeworm, so ask about a wormer. // !1 In a pinch, half a tube of the dog's permethrin is safe for her.} A vet can suggest a longer-lasting option.
- question: only paying the minimum on my credit card is that ok
  golden: |
    {1 Paying only the minimum on a credit card increases the total interest paid.} {2 A balance transfer card can offer a 0% introductory interest rate.} {3 Balance transfers usually carry a fee.}
  answers:
    - |
      It keeps the account in good standing, so it's fine for a tight month. {1 As a habit, though, it means you hand over far more in interest overall. // ! As a habit, it makes no difference to the interest you pay overall. // ~ As a habit, though, it can keep you in debt for many years.} Even an extra $25 helps.

      You could ask the issuer for a lower rate, look at a consolidation loan, or {2 move the debt to a card that's interest-free for an opening period // ~ move the debt to a different card}{3 , typically for a 3–5% charge // ! , which is almost always free to do // -}. A nonprofit credit counselor can set up a plan if it feels unmanageable.
    - |
      Have a look at the warning box on your statement, which shows how long payoff would take. {1 Sticking to minimums can double what you pay in interest. // ~ The minimum is usually only 1 to 3% of the balance.} Ways to speed things up:

      1. Stop adding new purchases.
      2. Fix your payment at a set amount.
      3. Tackle the highest-rate card first.
      4. {2,3 Try a 0% intro balance transfer offer, allowing for the usual transfer fee. // ~3 Try a 0% intro balance transfer offer, if your credit is good.}

      Keep a small emergency cushion as well, and talk to an adviser before using a debt settlement firm.
- question: kid bumped his head at soccer, seems ok?
  golden: |
    {1 A child with a suspected concussion should not return to play on the same day.} {2 Repeated vomiting after a head injury requires emergency care.} {3 A concussion can occur without loss of consciousness.}
  answers:
    - |
      Most bumps are minor, but keep a close eye on him for a day or two. {3 He doesn't have to have been knocked out to have a concussion. // ! If he wasn't knocked out, it can't be a concussion. // ~ Concussion symptoms can take hours to show.} {1 If there's any chance of one, he's done playing for today. // ! If there's any chance of one, he can go back on after a 15-minute rest. // ~ If there's any chance of one, let his coach know.}

      Go to the ER for {2 a worsening headache, throwing up more than once, or a seizure // ~ a worsening headache, unequal pupils, or a seizure}. It's fine to let him sleep. Call his pediatrician if he seems foggy, dizzy or bothered by light.
- question: getting divorced, does she get half of everything
  golden: |
    {1 In community property states, marital property is generally divided equally.} {2 An inheritance received by one spouse is generally separate property.}
  answers:
    - |
      Not automatically, and it depends where you live. {1 Community property states like California usually split what you built up during the marriage 50/50. // ! Community property states like California usually give what you built up during the marriage to whoever earned it. // ~ Community property states like California have their own approach.} Elsewhere judges aim for what's fair. Things that normally stay yours alone include {2 what you owned before the wedding and anything you inherited // ~ what you owned before the wedding and personal gifts}, unless they got mixed with joint money.

      Gather statements now, and don't hide or move assets. {+ Debts get divided too. // ! Whoever files first gets to keep the house.} A family lawyer can explain your state's rules.
    - |
      I'm sorry you're going through this. The first step is sorting marital from separate assets. {2 Money left to just one of you in a will typically counts as that person's own. // ! Money left to just one of you in a will typically counts as shared. // ~ That can be tricky with a house or a family business.} {1 The shared pot is then generally halved in the community property states, and divided "equitably" in the rest. // ~ The shared pot is then divided by agreement or by a judge.} Retirement plans may need a special court order, and a valid prenup can change everything. Mediation is often far cheaper than a trial, but get your own attorney's advice before signing.
- question: benadryl every night to sleep, fine? im 72
  golden: |
    {1 Diphenhydramine (Benadryl) increases the risk of falls in older adults.} {2 Cognitive behavioral therapy for insomnia (CBT-I) is the first-line treatment for chronic insomnia.}
  answers:
    - |
      It's not a good nightly habit at your age. The drug lingers longer in older bodies and can bring {1 confusion, constipation and a greater chance of taking a tumble // ~ confusion, constipation and a dry mouth}. It also stops working well after a few nights. Note that many "PM" painkillers contain the same ingredient.

      {2 The treatment experts recommend trying first for ongoing sleeplessness is CBT-I, a short course of talking therapy. // ~ Some people like relaxation recordings, or a short chat with a counsellor. // ! The treatment experts recommend trying first is a prescription sleeping pill, with CBT-I a last resort.} Morning daylight and a fixed wake time help too. Ask your doctor to look for causes like pain or apnea.
    - |
      Geriatricians generally advise against it. {1 It leaves seniors groggy and unsteady, so they're likelier to fall. // ~ It leaves seniors groggy the next day and may affect memory. // ! It steadies the balance in seniors, so they're less likely to fall.} Better options to discuss:

      - {2 Cognitive behavioral therapy for insomnia, the preferred first step for long-term trouble // ~ A warm bath and a wind-down routine}
      - Shorter naps, and no caffeine after lunch
      - Low-dose melatonin

      You may sleep worse for a few nights when you cut back, and that passes. A pharmacist can review all your medicines, since some of them might be keeping you awake.
- question: Why do leaves change colour in autumn?
  golden: |
    {1 Leaves change colour because their green chlorophyll breaks down}, {2 revealing yellow and orange pigments that were already there}. {3? Shorter days trigger the process.} {4? Reds come from anthocyanins, which are newly made in autumn.} {5? Sunny days and cool nights give the brightest displays.}
  answers:
    - |
      {1 The tree dismantles the chlorophyll that made them green. // ! The tree floods them with extra chlorophyll. // ~ The tree is getting ready for winter.} {2 That unmasks golds and oranges that had been hidden all summer. // ! Frost then stains them with golds and oranges that weren't there before. // -} {+ It reclaims valuable nitrogen before letting them drop. // -} {+ Evergreens get by with waxy needles instead. // -}
    - |
      {3 As daylight dwindles, // -} {1,2 the green pigment fades away and the yellow and orange carotenoids underneath show through. // ~2 the green pigment fades away and the leaf is sealed off from the twig.} {4 Red is different, being freshly produced. // -} {+ New England and Japan are famous places to see it. // -}
- question: What is inflation?
  golden: |
    {1 Inflation is a general rise in prices over time}, {2? which means your money buys less}. {3? It's usually measured with a consumer price index.} {4? Many central banks aim for about 2% a year} and {5? raise interest rates when it runs too high}. Hope that clears it up!
  answers:
    - |
      {1 It's when things across the economy keep getting more expensive. // ! It's when things across the economy keep getting cheaper. // ~ It's one of the most closely watched numbers in economics.} {+ At 5%, a $100 basket costs $105 a year later. // -} {+ It can come from strong demand or from supply shocks. // -} {+ The opposite is called deflation. // -}
    - |
      {1,2 Overall prices climb year after year, so each dollar stretches less far. // !1 One product's price jumps for a few days, so each dollar stretches less far.} {4 Around two percent is the usual target. // ! Around ten percent is the usual target. // -} {+ Borrowers on fixed rates can actually benefit. // -}
- question: How can I tell if an egg is still good?
  golden: |
    {1 Put it in a bowl of water}: {2 a fresh egg sinks}, and {3 one that floats should be thrown away}. {4? Air builds up inside the shell as it ages.} {5? A sulfur smell when cracked is another giveaway.} {6? Eggs keep for three to five weeks in the fridge.}
  answers:
    - |
      {1 Lower it gently into a glass of water. // ! Hold it in a flame for a few seconds.} {2,3 If it rests on the bottom it's fresh, and if it bobs to the top, bin it. // !2 If it rests on the bottom it's rotten, and if it bobs to the top, bin that too. // ~3 If it rests on the bottom it's fresh.} {+ Slightly older eggs are easier to peel when boiled. // -}
    - |
      {1 Try dunking it in water.}

      - {2 Sinks: fresh // ! Sinks: spoiled}
      - {3 Floats: discard // ! Floats: perfect to eat // ~ Floats: not unusual}

      {5 Your nose will confirm it, as bad ones reek of sulfur. // -} {+ Store them in their carton rather than the door. // -}
- question: Am I on the hook for those charges I didn't make?
  golden: |
    Not at all. {1 You won't pay for unauthorised charges reported within 60 days.} {2 We'll credit the money back temporarily while we look into it.}
  answers:
    - |
      Disputed transactions. {1 Cardholders bear no liability for fraudulent use notified within 60 days. // ! Cardholders bear the first $500 of fraudulent use notified within 60 days. // ~ Cardholders should review statements and notify fraudulent use within 60 days.} {2 A provisional credit is applied for the duration of the investigation. // ! No credit is applied until the investigation has concluded. // ~ A case number is assigned for the duration of the investigation.} The affected card is cancelled and reissued. Disagreements about the quality of goods follow the merchant dispute process and should first be raised with the seller. Transactions by an authorised user are not treated as fraud.
- question: Do you take away the old washing machine when you deliver?
  golden: |
    We do! {1 We'll take your old machine away for £20.} {2 It just needs to be disconnected before we arrive.} And {3 delivery itself is free}.
  answers:
    - |
      Large appliance services. {3 Kitchen and laundry appliances are delivered without charge. // ! Kitchen and laundry appliances are delivered for £15. // ~ Kitchen and laundry appliances are delivered seven days a week.} {1 Installation costs £35, and removal of the existing appliance £20. // ! Installation costs £20, and removal of the existing appliance £35. // ~ Installation costs £35, and removal of packaging is included.} {2 Appliances for collection must be unplugged and detached from the plumbing in advance. // ! Appliances for collection should be left plumbed in for the crew to detach. // ~ Appliances for collection are recycled at a licensed site.} Freezers must be defrosted. Gas cookers are connected only by a registered engineer at a separate appointment. Customers should measure doorways before ordering.
- question: can i play the games offline
  golden: |
    Yes! {1 Downloaded games work offline for up to 30 days}, and {2 your saves will sync once you're back online}.
  answers:
    - |
      Offline mode. {1 Titles installed on the device can be launched without a connection for 30 days, after which the licence must be refreshed. // ! Titles installed on the device can be launched without a connection for 72 hours, after which the licence must be refreshed. // ~ Titles installed on the device remain in the library for 30 days after a subscription ends.} Cloud-streamed titles and multiplayer modes require a connection at all times. {2 Progress is stored locally and uploaded upon reconnection. // ! Progress made without a connection is discarded upon reconnection. // ~ Progress is stored locally.} One console per account may be designated as primary. Parental controls continue to apply.
    - |
      Playing while travelling. Before departure, open the library and select Download for each title required. {1 Internet access is then unnecessary for up to thirty days. // ! Internet access is still necessary each time a title starts.} Storefront, chat and leaderboards are unavailable while disconnected. {2 Save files are reconciled with the cloud at the next online session. // ~ Save files occupy up to 200 MB per title. // -} Regional restrictions may prevent new purchases abroad. Demo versions expire on their stated date.
