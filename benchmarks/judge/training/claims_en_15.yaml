- question: starting accutane next month what am i in for
  golden: |
    {1 Isotretinoin (Accutane) causes severe birth defects.} {2 Dry lips are a common side effect of isotretinoin (Accutane).} {3 Patients must not donate blood while taking isotretinoin.}
  answers:
    - |
      A course lasts around six months, and your skin may flare before it clears. Nearly everyone gets {2 chapped lips, flaky skin and gritty eyes // ~ flaky skin, gritty eyes and the odd nosebleed}. You'll have regular tests of your liver and cholesterol.

      {1 It can seriously harm how an unborn baby develops, so pregnancy must be avoided. // ~ There's a fair amount of paperwork before each refill.} Things to put off until after treatment include {3 waxing, laser treatments and giving blood, which is banned // ~ waxing, laser treatments and new tattoos}. Take it with a meal containing some fat, and tell your dermatologist straight away about mood changes or bad headaches.
    - |
      It's the most effective acne treatment there is, and many people stay clear for good. The firm rules:

      - {1 Don't get pregnant, as it causes major malformations // ~ Don't share your capsules with anyone}
      - {3 No blood donation while you're on it // ! Blood donation is fine while you're on it // ~ No skipping your blood tests while you're on it}
      - No vitamin A supplements

      {2 Stock up on balm, because your lips will almost certainly dry out. // ~ Stock up on sunscreen, because you'll burn faster.} Swap scrubs and acids for a gentle cleanser. Achy joints are fairly common if you exercise hard. Your prescriber can adjust the dose if it gets too much.
- question: sold some stock at a loss can i write it off
  golden: |
    {1 Up to $3,000 of net capital losses can be deducted from ordinary income each year.} {2 The wash sale rule disallows a loss if a substantially identical security is bought within 30 days before or after the sale.}
  answers:
    - |
      Yes, if it was in a regular taxable account. Losses first cancel out any gains. {1 What's left can knock as much as $3,000 a year off your other income // ! What's left can knock as much as $30,000 a year off your other income // ~ What's left can knock a limited amount off your other income}, and the rest carries forward.

      {2 Just don't buy the same stock in the 30 days either side of selling, or it's a wash sale and the deduction is denied. // ~ Just be aware of the wash sale rule, which catches many people out. // ! Just be sure to rebuy the same stock within 30 days of selling, or the deduction is denied.} Your broker will send a 1099-B. A tax preparer can handle the forms.
- question: is it ok to leave my dog in the car for 10 min w the window cracked
  golden: |
    {1 Dogs left in parked cars can die of heatstroke.} {2 Brachycephalic breeds such as pugs and bulldogs are at higher risk of heatstroke.}
  answers:
    - |
      It's best not to. On a 75°F day the inside can pass 90°F in ten minutes, and an open window barely helps. {1 Dogs cool themselves poorly, and overheating in a car can kill them. // ~ Dogs cool themselves poorly, and many get anxious alone in a car.} The most vulnerable are {2 puppies, seniors and flat-faced types like pugs // ~ puppies, seniors and those carrying extra weight // ! long-nosed breeds, while pugs and bulldogs cope best}.

      It's also illegal in some places. Use curbside pickup or leave your dog at home. If you ever see heavy panting, drooling or collapse, pour on cool water and get to a vet.
    - |
      Errands have a way of running long, and shade moves. {1 Every summer, pets suffer fatal heatstroke in parked vehicles. // ~ Every summer, passers-by call the police about pets in parked vehicles.} {2 Short-nosed dogs, such as Frenchies and bulldogs, overheat faster than others. // ~ Dogs with thick coats, such as huskies, feel the warmth more than others.} Winter has its own problems, since a car loses heat quickly. Good alternatives are drive-throughs, pet-friendly shops or bringing a friend to wait outside with the dog. {+ Carry water and a bowl on trips. // !1 With a window cracked, though, a parked car can't do a dog any harm.} Ask your vet about travel safety.
- question: painful rash on one side of my ribs, blistery
  golden: |
    {1 Shingles (herpes zoster) is caused by reactivation of the varicella-zoster virus.} {2 Antiviral treatment for shingles is most effective when started within 72 hours of rash onset.}
  answers:
    - |
      A blistering band on one side sounds like shingles{1 , which is the old chickenpox virus waking up again // ! , which is a bacterial infection of the hair follicles // ~ , which is more common after 50 or when you're run down}. Call a doctor today. {2 Tablets like valacyclovir work best in the first three days after the rash appears. // ! Tablets like valacyclovir work best once the rash is a week old. // ~ Tablets like valacyclovir can shorten the illness.}

      Keep it covered, wear loose cotton and use cool compresses. Until it crusts, avoid newborns, pregnant women and anyone with weak immunity. {+ Ask about the vaccine once you've recovered. // -} A rash near the eye needs emergency care.
    - |
      I can't diagnose it, but possibilities include contact dermatitis, insect bites and, most likely, shingles. {1 Varicella-zoster lies dormant in your nerves for decades and causes shingles when it flares back up. // ~ It often starts with tingling or burning before anything shows.} It generally heals in two to four weeks, though nerve pain can linger. {2 Don't wait, because antivirals do the most good when begun inside 72 hours of the first spots. // ~ Don't wait, because a clinician can usually tell at a glance.} Calamine and acetaminophen can ease things. Try not to scratch, and watch for spreading redness or pus.
- question: mom has early dementia what legal stuff do we need
  golden: |
    {1 A durable power of attorney remains in effect after the principal becomes incapacitated.} {2 A person must have mental capacity to sign a power of attorney.} {3 Medicare does not cover long-term custodial care.}
  answers:
    - |
      I'm sorry, and it's wise to plan now. {2 She can only sign a power of attorney while she still understands what it means. // ! She can sign a power of attorney at any stage, whether or not she understands it. // ~ These conversations are easier before there's a crisis.} The main documents are:

      - **Durable power of attorney**, {1 which keeps working once she can't make decisions // ! which ends once she can't make decisions // ~ which lets someone pay her bills}
      - **Health care proxy** and living will
      - **An up-to-date will**

      Think about funding too{3 , since Medicare won't pay for ongoing help with bathing and dressing in a care home // ! , though Medicare will pay for ongoing help with bathing and dressing in a care home // ~ , since memory care is very expensive}. An elder law attorney can prepare everything.
- question: going to mexico, how do i not get the runs
  golden: |
    {1 Travelers should avoid ice made from tap water to prevent traveler's diarrhea.} {2 Loperamide (Imodium) should not be used for diarrhea with bloody stools.}
  answers:
    - |
      Most cases come from bacteria in food and drink. Stick to sealed bottles, food served piping hot and fruit you peel yourself. It's safest to pass on {1 raw salads, tap-water ice cubes and lukewarm buffets // ~ raw salads, ceviche and lukewarm buffets}. Busy stalls with fast turnover are a better bet than quiet ones.

      Pack rehydration salts and Imodium{2 , but don't take the latter if you see blood in your stool // ! , and take the latter especially if you see blood in your stool // ~ , which is handy for long bus rides}. A travel clinic can advise on hepatitis A and typhoid shots. See a doctor if it lasts more than a few days.
    - |
      A bit of care goes a long way:

      1. Wash your hands before eating.
      2. Brush your teeth with bottled water.
      3. {1 Order drinks without ice unless it's made from purified water. // ! Ice from tap water is fine, as freezing kills the germs. // ~ Order drinks that come in cans or bottles.}
      4. Choose meat that's cooked through.

      If it strikes anyway, fluids matter most, and it usually clears quickly. {2 Loperamide slows things down, but bloody diarrhea is a reason to skip it. // ~ Loperamide slows things down, and bismuth can settle your stomach.} Ask your doctor before you go whether to carry a standby antibiotic.
- question: What's the difference between a virus and a bacterium?
  golden: |
    {1 Bacteria are living cells that can reproduce on their own}, whereas {2 viruses must take over a host cell to multiply}. {3? Viruses are also far smaller.} {4? Antibiotics work only on bacteria.} {5? Many bacteria are helpful, like those in your gut.}
  answers:
    - |
      {1 A bacterium is a complete one-celled organism that divides by itself. // ! A bacterium is a scrap of genetic code that can't divide by itself. // ~ A bacterium can be shaped like a rod, a ball or a spiral.} {2 A virus can't copy itself without hijacking someone else's cell. // ! A virus copies itself freely without needing anyone else's cell. // ~ A virus is wrapped in a protein coat.} {+ Strep throat is bacterial, while flu is viral. // -} {+ Some viruses even infect bacteria. // -}
    - |
      | | Bacteria | Viruses |
      |---|---|---|
      | How they multiply | {1 Independently, as living cells // ! Only by hijacking a host cell} | {2 Only by hijacking a host cell // ! Independently, as living cells} |
      | Size | {3 Much bigger than viruses // ! Much smaller than viruses} | Nanometres |

      {+ Vaccines exist against both kinds. // -}
- question: Why is there no sound in space?
  golden: |
    {1 Sound needs a medium such as air to travel through}, and {2 space is almost a perfect vacuum}. {3? Astronauts talk by radio, since radio waves need no medium.} {4? So those roaring explosions in films are artistic licence.} {5? Inside a spacecraft, sound works normally.}
  answers:
    - |
      {1 A noise is a vibration passed from particle to particle, so it has to have some material to carry it. // ! A noise needs gravity to carry it along. // ~ A noise is something your ears and brain work together to detect.} {2 Out there, there's next to nothing. // ! Out there, the gas is far too thick. // ~ Out there, it's also very cold.} {+ NASA's "space sounds" are data converted into audio. // -}
    - |
      {1,2 Space is practically empty, and sound waves can't move without matter to move through. // ~1 Space is practically empty, and it's unimaginably large.} {+ Two spacewalkers could hear each other by touching helmets. // -} {4 Hollywood just ignores this. // -}
- question: How do I beat jet lag?
  golden: |
    {1 Switch to local time as soon as you arrive} and {2 get outside in daylight}, {3? because light is what resets your body clock}. {4? Keep any naps under half an hour.} {5? Flying east usually feels worse than flying west.} {6? Expect about a day of adjustment per time zone.} Safe travels!
  answers:
    - |
      {1 Eat and sleep by the destination's clock from day one. // ! Eat and sleep by your home clock for the first week. // ~ Be patient with yourself on day one.} {2 Spend time out in the sun. // ! Stay indoors with the curtains drawn all day. // ~ Plan something fun.} {+ Go easy on alcohol during the flight. // -} {+ Some people find a little melatonin useful. // -}
    - |
      Two things do most of the work: {1,2 natural outdoor light, and adopting the local schedule straight away // ~2 plenty of water, and adopting the local schedule straight away}. {4 If you have to doze, cap it at 30 minutes. // ! If you have to doze, make it at least three hours. // -} {+ An eye mask and earplugs are worth packing. // -}
- question: I'm a host. What if a guest breaks my TV?
  golden: |
    You're protected! {1 We cover damage caused by guests up to $50,000}, and {2 there's no deductible}. {3 Just file your claim within 14 days of checkout.}
  answers:
    - |
      Host Guarantee. {1 Loss resulting from guest damage to the property or its contents is reimbursed to a limit of $50,000. // ! Loss resulting from guest damage to the property or its contents is reimbursed to a limit of $5,000. // ~ Injury to guests at the property is insured to a limit of $50,000.} {2 Hosts bear no excess. // ! Hosts bear the first $250. // -} Cash, jewellery and ordinary wear are excluded. {3 Claims must be lodged no later than two weeks after the guest's departure. // ! Claims must be lodged no later than two days after the guest's departure. // ~ Claims are normally decided no later than two weeks after submission.} Photographs and receipts should be attached. Cleaning disputes are handled through the Resolution Centre.
- question: Can I change the address on my order? placed it 20 min ago
  golden: |
    Yes, you're still in time! {1 You can edit the delivery address for an hour after ordering}, {2 right from the My Orders page}.
  answers:
    - |
      Amending an order. {1 The shipping destination may be altered during the first 60 minutes following checkout. // ! The shipping destination may be altered during the first 10 minutes following checkout. // ~ The gift message may be altered during the first 60 minutes following checkout.} {2 Such amendments are made under My Orders. // ! Such amendments can be made only by telephoning Customer Care. // -} Items cannot be added; a second order must be placed. After dispatch, redirection is at the carrier's discretion. Personalised products enter production immediately and cannot be cancelled. Changes to the address book do not affect orders already placed.
- question: does my pet plan cover my cat's shots
  golden: |
    {1 Vaccinations are covered by your Wellness add-on}, {2 up to $150 a year}. And {3 you can use any licensed vet you like}.
  answers:
    - |
      The base Accident and Illness policy does not pay for routine care. {1 The Wellness rider reimburses immunisations, annual exams and flea control // ~ The Wellness rider reimburses microchipping, annual exams and flea control // ! The Wellness rider reimburses annual exams and flea control, but not immunisations}{2 , with a yearly allowance of $150 for each category // ! , with a lifetime allowance of $150 for each category // ~ , with a yearly allowance for each category}. {3 There is no provider network; treatment by any licensed veterinarian is eligible. // ! Treatment is eligible only at clinics in the Pawsure network. // ~ Invoices must show the name of the licensed veterinarian.} Grooming and boarding are excluded. Claims are paid by direct deposit within ten days.
    - |
      Wellness add-on: annual limits

      | Benefit | Limit |
      |---|---|
      | Check-up | $60 |
      | {1 Vaccines // ~ Blood tests} | {2 $150 // ! $50} |
      | Dental cleaning | $100 |

      Limits reset on the policy anniversary and unused amounts are not carried forward. {3 Members are free to choose their own practice, provided it is licensed. // ~ Members pay the practice directly and then submit a claim. // -} The add-on may be removed only at renewal and is not sold on its own.
