- question: feeling way better, can i just stop my sertraline
  golden: |
    {1 Stopping sertraline (Zoloft) abruptly can cause discontinuation symptoms.} {2 Sertraline (Zoloft) should be tapered gradually under medical supervision.}
  answers:
    - |
      I'm glad you're feeling better! That often means the medicine is doing its job, and treatment usually continues for at least six months after recovery. {1 Quitting cold turkey can leave you dizzy, irritable and having "brain zaps". // ~ Starting it can leave you dizzy, queasy and sleeping badly for a while. // ! Quitting cold turkey causes no withdrawal effects with this one.} {2 When the time comes, your prescriber will step the dose down bit by bit. // ~ When the time comes, your prescriber will want to hear how you've been. // ! When the time comes, you can go from a full dose to nothing on your own.}

      It helps to pick a calm period of life, keep up therapy or exercise, and tell someone close to you. {+ If low mood returns, reach out early. // -}
    - |
      Please talk to your doctor first. Things they'll weigh up include:

      - How many episodes of depression you've had
      - Whether side effects are bothering you
      - {1 The chance of withdrawal-type effects from a sudden stop // ~ The chance of the depression coming back}
      - What support you have around you

      {2 The safe route is a slow reduction that they oversee. // ~ The safe route is different for each person.} Sertraline isn't addictive in the sense of causing cravings. {+ A simple mood diary can be useful. // !2 Honestly, though, there's no need to wean off it.} If you ever have thoughts of harming yourself, call a crisis line at once.
- question: got rear ended, minor damage. what am i supposed to do
  golden: |
    {1 Drivers involved in a car accident must exchange insurance information.} {2 A driver should not admit fault at the scene of a car accident.} {3 Symptoms of whiplash can be delayed after a car accident.}
  answers:
    - |
      First, pull over somewhere safe and put your hazards on. Then:

      1. {1 Swap names, plates and insurance details with the other driver, as the law requires. // ~ Check that the other driver is all right.}
      2. Photograph both cars and the road.
      3. {2 Stay polite, but don't say it was your fault. // ! Stay polite, and say it was your fault to calm things down. // ~ Stay polite, and get the number of any witness.}
      4. Tell your own insurer soon.

      {3 Neck injuries like whiplash may not hurt until a day or two later // ! Neck injuries like whiplash always hurt right away // ~ Neck injuries like whiplash are common in these bumps}, so a check-up is wise. A lawyer can advise you if the claim is disputed.
    - |
      Even a light tap can hide damage behind the bumper, so get a body shop estimate before agreeing to anything. {1,2 At the roadside you need to trade policy information, and you should avoid taking the blame. // ~2 At the roadside you need to trade policy information, and you should avoid blocking traffic. // ~1 At the roadside you need to keep clear of traffic, and you should avoid taking the blame.} Some states want a police report above a certain amount of damage. {3 Feeling fine now doesn't rule out whiplash, which often creeps up later. // -} {+ Keep receipts for towing and rental cars. // ! You're automatically owed $1,000 for the inconvenience.} See a doctor if anything aches.
- question: what should i feed my new rabbit
  golden: |
    {1 Grass hay should make up most of a rabbit's diet.} {2 A rabbit that stops eating needs urgent veterinary attention.}
  answers:
    - |
      Congratulations on the bunny! A good daily menu looks like this:

      - {1 **Timothy or meadow hay**, the bulk of what they eat // ! **Timothy or meadow hay**, as an occasional treat only // ~ **Timothy or meadow hay**, kept dry and free of dust}
      - **Leafy greens** such as romaine, cilantro and basil
      - **Plain pellets**, about an egg cup
      - **Fresh water** in a heavy bowl

      Carrots and fruit are sugary, so keep them small. Make any changes over a week or two. {2 If your rabbit ever goes off food, call a vet at once, as the gut can stall. // ! If your rabbit ever goes off food, give it three or four days before calling a vet. // ~ If your rabbit is a picky eater, a vet can suggest other greens.}
    - |
      Start with whatever the breeder or shelter was using, then switch slowly. Rabbits' teeth never stop growing, so they need lots of chewing. {1 Around 85% of their food should be grass hay. // ! Around 85% of their food should be pellets. // ~ Willow sticks and hay cubes are good for that.} Avoid muesli mixes, iceberg lettuce, bread and yogurt drops. {+ It's normal for them to eat some of their own droppings. // -} Find a rabbit-savvy vet now, before you need one. Signs that mean an emergency visit include {2 a tilted head, refusing meals or laboured breathing // ~ a tilted head, maggots in the fur or laboured breathing}.
- question: started freelancing this year how do taxes work
  golden: |
    {1 Self-employed people in the United States generally must make quarterly estimated tax payments.} {2 Self-employment tax covers Social Security and Medicare.}
  answers:
    - |
      The big change is that nobody withholds tax for you. {2 On top of income tax you owe about 15.3% in self-employment tax, which funds Social Security and Medicare. // ~ On top of income tax you owe about 15.3% in self-employment tax, which surprises many people. // ! On top of income tax you owe about 15.3% in self-employment tax, which funds unemployment benefits rather than Social Security.} {1 The IRS usually expects you to pay as you go, four times a year. // ! The IRS usually expects just one payment, the following April. // ~ The IRS can add penalties if you get the timing wrong.}

      Put aside 25 to 30% of each invoice, open a separate account and save receipts for software, equipment and mileage. {+ You'll report profit on Schedule C. // ! Your first year of freelance income is tax-free.} A CPA is often worth the fee.
    - |
      Here's a starter checklist:

      - Track all income, even when a client sends no 1099
      - {1 Send in estimated payments in April, June, September and January, as most freelancers have to // ~ Send in your annual return by April, as most freelancers have to}
      - {2 Budget for SE tax (your Medicare and Social Security contributions) // ~ Budget for state tax (and city tax in some places)}
      - Deduct genuine business costs
      - Look into a SEP IRA or solo 401(k)

      You're taxed on profit rather than revenue, so good records save real money. Rules vary by state, so check with a tax professional.
- question: found a tick on my leg after hiking!!
  golden: |
    {1 An attached tick should be removed with fine-tipped tweezers.} {2 An expanding red rash (erythema migrans) is an early sign of Lyme disease.}
  answers:
    - |
      Don't panic, most bites cause no illness. {1 Grip it close to the skin with pointy tweezers and pull straight up. // ! Hold a hot match against it until it backs out by itself. // ~ Get it off as soon as you can, without squashing it.} Wash the spot with soap and water, and keep the tick in a sealed bag in case it needs identifying.

      Over the next month, watch for {2 a spreading red patch, which can be the first hint of Lyme // ~ fever or aching joints, which can be the first hint of Lyme}. {+ A tiny itchy bump on day one is just irritation. // -} Call your doctor if it was attached for over a day, as a preventive dose of antibiotic is sometimes offered.
    - |
      Take it out now rather than waiting for an appointment. {1 Fine tweezers are the right tool // ~ A steady hand is what matters}; skip the nail polish and petroleum jelly. Then shower and check your armpits, scalp and behind the knees for others, and run your clothes through a hot dryer.

      {2 Lyme disease often announces itself with a red bull's-eye that grows over several days. // ~ Lyme disease is more common in the Northeast and upper Midwest. // ! A red bull's-eye that grows over several days means it isn't Lyme disease.} Note today's date and see a clinician if you feel unwell. Next time, use DEET and tuck your trousers into your socks.
- question: is grapefruit really a problem with cholesterol pills
  golden: |
    {1 Grapefruit juice raises blood levels of simvastatin (Zocor).} {2 Rosuvastatin (Crestor) does not significantly interact with grapefruit.} {3 Statins can cause muscle pain.}
  answers:
    - |
      It depends which one you take. The fruit blocks a gut enzyme that breaks down certain drugs. {1 With simvastatin or lovastatin, more of the medicine ends up in your bloodstream. // ! With simvastatin or lovastatin, less of the medicine ends up in your bloodstream. // ~ With simvastatin or lovastatin, the leaflet has a section on food.} {2 Pravastatin and rosuvastatin are largely unaffected. // ~ Pravastatin and fluvastatin are largely unaffected. // ! Rosuvastatin is the worst affected of all.} Spacing the juice and the tablet apart doesn't solve it, because the effect lasts over a day. Tell your doctor about statin side effects like {3 sore muscles or dark urine // ~ yellow skin or an upset stomach}, and don't stop the tablets without asking. Ordinary oranges are fine.
- question: How do vaccines work?
  golden: |
    {1 Vaccines show your immune system a harmless version or piece of a germ}, {2 so it can recognise and fight the real one quickly later}. {3? The body makes antibodies and memory cells in response.} {4? A sore arm or mild fever is a sign of that process.} {5? Some vaccines need boosters because protection fades.}
  answers:
    - |
      Think of it as a fire drill. {1 Your defences get to practise on a safe stand-in for the microbe, such as a weakened form or one protein. // ! Your defences get a supply of antibiotics that stays in the blood for years. // ~ You get a small injection, usually in the upper arm.} {2 If the actual infection turns up, they spot it and respond fast. // ~ The whole thing takes about two weeks. // -} {+ When enough people are immune, those who can't be vaccinated are shielded too. // -}
    - |
      {1,2 They present the body with an inactive bit of a pathogen, training it to attack the live one promptly in future. // !2 They present the body with an inactive bit of a pathogen, training it to ignore the live one in future.} {3 Antibodies and long-lived memory cells are the result. // -} {+ The word comes from the Latin for cow, after Jenner's cowpox experiments. // -} {+ mRNA vaccines don't alter your DNA. // -}
- question: What's the capital of Australia?
  golden: |
    {1 The capital of Australia is Canberra.} {2? Many people guess Sydney, the best-known city.} {3? The site was chosen as a compromise between Sydney and Melbourne}, and {4? Parliament moved there in 1927}. {5? The city was designed by Walter Burley Griffin and Marion Mahony Griffin.}
  answers:
    - |
      {1 That would be **Canberra**. // ! That would be **Melbourne**. // Australia is governed from **Canberra**, its capital.} {+ It's home to the national war memorial. // -} {+ Around half a million people live there. // !1 Officially, though, the capital is Sydney.} Planning a visit?
    - |
      {1 It's Canberra, not Sydney. // ! It's Sydney, not Canberra. // ~ It's a planned city, and smaller than you might expect.} {3 The two biggest cities were rivals for the title, and a compromise settled it. // -} {+ Spring brings a big flower festival called Floriade. // -}
- question: Why does ice float?
  golden: |
    {1 Ice floats because it is less dense than liquid water.} {2? As water freezes, hydrogen bonds lock the molecules into an open lattice}, {3? which takes up about 9% more space}. {4? This is why lakes freeze from the top, letting fish survive underneath.}
  answers:
    - |
      {1 A given volume of ice weighs less than the same volume of water. // ! A given volume of ice weighs more than the same volume of water. // ~ Water behaves quite unusually compared with most substances.} {+ About nine tenths of an iceberg sits below the surface. // -} {+ Frozen pipes are a less welcome side of the same chemistry. // -} Neat, isn't it?
    - |
      {1 Liquid water is the denser of the two, so it buoys the ice up. // ! Ice is the denser of the two, so the water buoys it up. // ! Surface tension holds the ice up, the way it holds a pond skater.} {2 Freezing arranges the molecules in a roomy hexagonal framework. // -} {+ Solid wax, by contrast, sinks in melted wax. // -}
- question: I forgot to cancel and got charged for the annual plan yesterday
  golden: |
    No worries! {1 Annual renewals can be fully refunded within 7 days of the charge.} {2 You can request it yourself from the Billing page.}
  answers:
    - |
      Refund eligibility. Monthly subscriptions are non-refundable and run to the end of the paid period. {1 A yearly renewal is reimbursed in full if the request is made no later than one week after payment. // ! A yearly renewal is reimbursed at 50% if the request is made no later than one week after payment. // ~ A first-time yearly purchase is reimbursed in full if the request is made no later than one week after payment.} {2 Account owners submit requests under Settings > Billing. // ! Requests cannot be made in the account and must be sent by post. // ~ Past invoices are listed under Settings > Billing.} Purchases made through an app store are subject to that store's terms. Add-on credits have no cash value.
- question: Do kids ride free on your trains? Mine are 3 and 9.
  golden: |
    {1 Your 3-year-old rides free}, and {2 your 9-year-old pays just half the adult fare}. Enjoy the trip!
  answers:
    - |
      Concessionary fares. {1 No ticket or fare is required for children under five. // ! No ticket or fare is required for children under two; all others must pay. // ~ Children under five must be accompanied by an adult.} {2 Passengers aged 5 to 15 receive a 50% reduction on the adult price. // ! Passengers aged 5 to 15 receive a 25% reduction on the adult price. // ~ Passengers aged 5 to 15 receive a reduction on the adult price.} Students holding a valid Campus Card receive one third off outside peak hours. Senior discounts begin at age 65. Proof of age may be requested on board. Pushchairs must be folded and stored in the luggage area, and bicycles require a reservation.
- question: Will I lose my files if I downgrade to Free?
  golden: |
    Not at all. {1 We won't delete any files when you downgrade.} {2 You just can't upload new ones while you're over the 5 GB limit.}
  answers:
    - |
      Changing to a lower tier takes effect at the close of the billing cycle. {1 All stored content is retained. // ! Content above the quota is erased after 30 days. // ~ Account settings are retained.} {2 Accounts exceeding the Free allowance of 5 GB have uploads suspended until usage falls below it. // ! Accounts exceeding the Free allowance of 5 GB have downloads suspended, while uploads continue. // ~ The Free allowance is 5 GB.} Password protection on shared links is a Pro feature and is switched off. Team accounts must first remove all additional members. Upgrades, by contrast, apply immediately and are prorated.
    - |
      Storage quotas: Free, 5 GB; Pro, 2 TB; Team, 5 TB pooled. A warning email is sent at 90% usage. {2 Nothing further can be added to an account that is above its quota. // -} {1 A move to a smaller plan never results in the removal of existing data. // ~ A move to a larger plan never results in the removal of existing data.} Items in the bin count towards usage until it is emptied. Files shared by other users count towards the owner's quota only.
