- question: can i take ibuprofen with my warfarin? back is killing me
  golden: |
    {1 Taking ibuprofen (Advil, Motrin) with warfarin (Coumadin) increases the risk of bleeding.} {2 Acetaminophen (Tylenol) is the preferred pain reliever for people taking warfarin.}
  answers:
    - |
      Sorry about your back. It's best to check with your anticoagulation clinic before taking anything new. {1 Together, these two can make you bleed more easily, especially in the stomach. // ~ These two have a well-known interaction that pharmacists watch for. // ! Together, these two can make your blood clot more easily, especially in the legs.}

      Things that may help in the meantime:
      - A heating pad for 20 minutes at a time
      - {2 Tylenol, the usual first choice for someone on your medication // ! Aspirin, the usual first choice for someone on your medication // ~ A supportive pillow under your knees at night}
      - Short, gentle walks rather than bed rest

      {+ Get urgent care if you have leg weakness or lose bladder control. // !1 That said, ibuprofen has no real effect on your chance of a bleed.} A physiotherapist can help if it drags on.
    - |
      Warfarin is a fussy drug, and lots of foods and over-the-counter products affect it. {1 Anti-inflammatories such as ibuprofen and naproxen are generally avoided because they raise the odds of a serious bleed. // ~ Anti-inflammatories such as ibuprofen and naproxen are generally avoided, and they can be hard on the kidneys.} {2 Most doctors suggest acetaminophen instead, at the lowest dose that works. // ~ Most doctors can suggest something else instead, at the lowest dose that works. // ! Acetaminophen is an even worse choice, so most doctors suggest codeine.} Keep your INR appointments and tell the nurse about everything you take, including supplements. Most back strains settle within a few weeks, but do see your doctor if the pain followed a fall.
- question: my dog ate some grapes is that bad
  golden: |
    {1 Grapes can cause acute kidney injury in dogs.} {2 Raisins are toxic to dogs.}
  answers:
    - |
      Yes, treat this as urgent and ring your vet or a pet poison line now, even if your dog seems fine. {2 Grapes, along with raisins and sultanas, are poisonous to dogs // ~ Grapes, whether red, green or seedless, are poisonous to dogs // ! Fresh grapes, unlike raisins, are poisonous to dogs}{1 , and even a few can make the kidneys shut down. // ! , and even a few can make the liver shut down. // ~ , and even a few can make one very ill.}

      Have this ready when you call:
      - Your dog's weight
      - Roughly how many were eaten, and when
      - Any vomiting, diarrhoea or sleepiness

      {+ Don't try to make your dog vomit unless the vet tells you to. // -} Dogs treated early usually do very well.
    - |
      It can be. Some dogs eat a bunch with no trouble while others get sick from a handful, and there's no way to tell beforehand. {1 The big worry is sudden renal failure, which can develop in one to three days. // ~ The signs can take one to three days to develop, so looking well now means little.} Please call a vet straight away. They may empty the stomach and give fluids by drip.

      For the future, other foods that can poison a dog include {2 chocolate, onions, raisins and xylitol gum // ~ chocolate, onions, macadamias and xylitol gum}. {+ Blueberries and carrot sticks make safer treats. // !1 Fortunately, the kidneys aren't among the organs grapes can harm.}
- question: landlord wont give my deposit back, im in california what do i do
  golden: |
    {1 California landlords must return a security deposit within 21 days after the tenant moves out.} {2 California landlords may not deduct from a security deposit for normal wear and tear.} {3 A tenant can sue a landlord in small claims court to recover a security deposit.}
  answers:
    - |
      You have good options. {1 Once you've left, the owner gets three weeks to send your money back. // ! Once you've left, the owner gets three months to send your money back. // ~ Once you've left, the owner has only a limited time to send your money back.} Deductions can cover unpaid rent and real damage{2 , but not everyday ageing like faded paint or worn carpet // ! , as well as everyday ageing like faded paint or worn carpet // -}.

      1. Gather your lease and move-out photos.
      2. Send a dated demand letter and keep a copy.
      3. {3 If that's ignored, file in small claims. // ~ If that's ignored, send a second one by certified mail.}

      {+ Bad-faith withholding can lead to extra damages. // ! You must pay the landlord a $75 review fee before any dispute.} A local tenants' union or legal aid office can look over your paperwork.
    - |
      Start by asking in writing for an itemized statement. Many disputes end there, because landlords know that the state takes deposits seriously. {1,2 The law sets a 21-day refund deadline from move-out, and ordinary wear can't be charged to you. // ~2 The law sets a 21-day refund deadline from move-out, and any charges have to be listed. // !1 The law sets a 21-day refund deadline from the day you give notice, and ordinary wear can't be charged to you.} If you get nowhere, you could try {3 mediation, a city housing office or a small claims case // ~ mediation, a city housing office or a tenant hotline}. Keep all texts and emails. This is general information, so talk to an attorney if a lot of money is involved.
- question: whats the deal with roth ira, should i open one
  golden: |
    {1 Roth IRA contributions are made with after-tax money.} {2 Eligibility to contribute to a Roth IRA is subject to income limits.}
  answers:
    - |
      For many people it's a great first retirement account. {1 You put in money you've already paid tax on // ! You put in money before any tax is taken out // ~ You put in money whenever it suits you}, invest it in funds or stocks, and leave it to grow for decades.

      Worth knowing:
      - There's an annual cap on how much you can add.
      - {2 High earners may be restricted or barred from paying in directly. // ! You can pay in directly however much you earn. // ~ You need earned income to pay in.}
      - The original owner never has to take minimum distributions.

      If your employer matches 401(k) contributions, grab that first. {+ Most big brokers charge nothing to open one. // ! The government also adds a $500 bonus to each new account.} A fee-only adviser can help you decide.
    - |
      Think of it as a wrapper around investments rather than an investment itself. {1 There's no deduction today, since it's funded from your taxed take-home pay. // ~ Its tax treatment is different from that of a traditional IRA.} It tends to suit younger workers with a long time ahead of them. Before opening one, check {2 that your salary is under the IRS cutoff, that you have an emergency fund, // ~ that the provider's fees are low, that you have an emergency fund,} and that any credit card debt is under control. Then pick a low-cost index fund and set up a monthly transfer. A tax professional can confirm what fits your situation.
- question: keep getting heartburn at night any tips
  golden: |
    {1 Raising the head of the bed reduces nighttime acid reflux.} {2 Difficulty swallowing in a person with acid reflux requires medical evaluation.}
  answers:
    - |
      Night-time heartburn is common, because lying flat lets acid creep upward. Try these:

      - Finish dinner about three hours before bed
      - {1 Put blocks under the bed's top legs so your head end is higher // ! Put blocks under the bed's bottom legs so your feet are higher // ~ Wear loose pyjamas that don't press on your stomach}
      - Sleep on your left side
      - Cut back on alcohol, mint and fatty food

      {+ An antacid can give quick relief now and then. // -} See a doctor if you have {2 black stools, trouble getting food down or weight loss // ~ black stools, repeated vomiting or weight loss}, and call emergency services for chest pain with sweating or breathlessness.
    - |
      A few small changes often make a big difference. Smaller evening meals help, as does losing a little weight if you carry extra. {1 Many people get relief from tilting the head of the bed up six inches or so. // ~ Many people get relief from rethinking their bedtime routine. // ! Tilting the head of the bed up tends to make it worse.} A pharmacist can talk you through famotidine or a short course of omeprazole. {2 If swallowing ever becomes hard, get that checked promptly. // ! If swallowing becomes hard, that's normal and needs no check-up. // ~ If it goes on for more than a few weeks, get it checked.} A food diary can help you spot your own triggers.
- question: Why is the sky blue?
  golden: |
    {1 The sky is blue because air molecules scatter short blue wavelengths of sunlight much more than long red ones.} {2? This is called Rayleigh scattering.} {3? Violet is scattered even more, but our eyes are less sensitive to it.} {4? At sunset, light crosses more atmosphere, so mostly reds and oranges reach you.}
  answers:
    - |
      Sunlight looks white but contains every colour. {1 The gases in the air bounce its blue part around far more than its red part, so blue arrives from all directions. // ! The gases in the air bounce its red part around far more than its blue part, so only blue is left overhead. // ~ What happens to it on its way through the air decides which colour you see.} {2 Physicists name the effect after Lord Rayleigh. // -} {+ On the Moon, which has no air, the daytime sky is black. // !1 The true cause, however, is the reflection of the oceans.}
    - |
      It comes down to {2 Rayleigh scattering // ! Compton scattering // ~ simple physics}: {1 tiny molecules deflect shorter wavelengths, like blue, most strongly. // ! ozone glows blue when it is warmed by the sun.} {+ Clouds look white because their droplets scatter all colours about equally. // -} {4 Evening skies turn red because the light has a longer path through the air. // -}
- question: What ended the Western Roman Empire?
  golden: |
    {1 The Western Roman Empire is conventionally said to have ended in 476, when Odoacer deposed Romulus Augustulus.} {2? It had been weakened for decades by civil wars and a shrinking tax base.} {3? Rome itself was sacked in 410 and 455.} {4? The eastern half carried on until 1453.} Let me know if you'd like a reading list!
  answers:
    - |
      {1 The usual end point is AD 476, the year the general Odoacer pushed the boy emperor Romulus Augustulus off the throne. // ! The usual end point is AD 476, the year Romulus Augustulus pushed the general Odoacer off the throne. // ~ There was a long decline, and historians have offered hundreds of explanations.} {+ The imperial regalia were then sent east. // -} Few people at the time would have noticed much change. {4 Constantinople's empire lasted nearly another thousand years. // ! Constantinople's empire collapsed the very next year. // -}
    - |
      It was more of a slow unravelling than a crash. {2 Years of infighting and falling revenue left the state feeble. // -} {+ Losing North Africa to the Vandals hurt badly. // -} {1 The last emperor, Romulus Augustulus, was removed by Odoacer in 476. // ! The last emperor, Romulus Augustulus, was removed by Attila in 476. // ~ Eventually there was simply no emperor in the west.}
- question: How do I stop my pasta sticking together?
  golden: |
    {1 Use plenty of boiling water} and {2 stir during the first two minutes}. {3? That's when the surface starch is stickiest.} {4? Skip the oil, since it makes sauce slide off.} {5? Save a cup of the cooking water to loosen your sauce.} Happy cooking!
  answers:
    - |
      Two habits fix it. {1 Give it a big pot with lots of water at a full boil. // ! Give it just enough lukewarm water to cover. // ~ Give it your favourite pot.} {2 Then keep it moving with a spoon for the opening couple of minutes. // ! Then leave it completely undisturbed for the opening couple of minutes. // -} {+ Salt is for flavour and won't affect clumping. // -} {+ Toss it with sauce as soon as it's drained. // !2 Whatever you do, keep the spoon out of the pot until the end.}
    - |
      - {2 Stir early, in the first minute or two // ~ Set a timer so it doesn't overcook}{3 , while the outside is at its most gluey // -}
      - {1 Boil it in a generous amount of water // ! Boil it in as little water as you can}
      - {4 Leave out the oil, or the sauce won't cling // ! Add oil, which helps the sauce cling // Don't bother with oil: sauce slips off oily noodles}
      - Don't let it sit in the colander
- question: I bought boots 3 weeks ago and haven't worn them. Can I return them?
  golden: |
    Good news! {1 You can send unworn boots back within 30 days}, and {2 return shipping is on us}. {3 Your money goes back to the card you paid with.}
  answers:
    - |
      Returns policy. {1 Footwear in unworn condition is accepted for return for 30 days. // ! Footwear in unworn condition is accepted for return for 14 days. // ~ Clothing with tags attached is accepted for return for 30 days.} Insoles, socks and care products are final sale. {2 A prepaid label is supplied at no cost to the customer. // ! A label is supplied and its cost is deducted from the refund. // ~ A label can be printed from the Orders page.} {3 Refunds are issued to the original payment method. // ! Refunds are issued as store credit. // ~ Refunds are issued after warehouse inspection.} Gift recipients should contact Customer Care with the order number. Items showing a manufacturing fault are handled under the warranty procedure.
- question: Does the Plus plan come with phone support?
  golden: |
    It does! {1 On Plus you can call us on weekdays}, and {2 live chat is there for you around the clock}.
  answers:
    - |
      Support channels vary by subscription. Starter accounts have access to email support with a two-business-day response target. {1 Telephone assistance is provided Monday to Friday for Plus and Enterprise accounts. // ~ Telephone assistance is provided Monday to Friday for Enterprise accounts. // ! Telephone assistance is reserved for Enterprise accounts and is unavailable on Plus.} {2 Chat is staffed 24/7 for Plus and above. // ! Chat is staffed from 9:00 to 17:00 for Plus and above. // ~ Chat is available for Plus and above.} Enterprise accounts are additionally assigned a named success manager. The community forum is open to all users, including those on a trial.
    - |
      Plan comparison, support:

      | Plan | Phone | Live chat |
      |---|---|---|
      | Starter | None | Office hours |
      | Plus | {1 Mon–Fri // ! Weekends only // ! None} | {2 24 hours, every day // ! Office hours} |
      | Enterprise | Every day | 24 hours, priority queue |

      Callers must provide the support PIN shown under Account Settings. Requests concerning invoices are handled by email regardless of plan.
- question: My flight got cancelled and I'm stuck overnight. Will you pay for a hotel?
  golden: |
    I'm sorry about that! {1 If the cancellation was our fault, we'll cover your hotel for the night.} {2 We'll also put you on the next available flight for free.}
  answers:
    - |
      Disruption assistance. {2 Passengers on cancelled services are rebooked on the first departure with open seats at no additional charge. // ! Passengers on cancelled services are rebooked on the first departure with open seats on payment of any fare difference. // ~ Passengers on cancelled services are notified of available departures by text message.} {1 Where the cause is within Norvale Air's control and an overnight stay results, accommodation is provided at the airline's expense. // ~ Where the cause is within Norvale Air's control and an overnight stay results, a list of nearby hotels is provided. // ! Accommodation is at the passenger's expense whatever the cause.} Meal vouchers are issued for delays exceeding three hours. Weather and air traffic restrictions are considered outside the airline's control. Checked baggage is retagged automatically.
- question: I dropped my phone and cracked the screen. I have Care Complete.
  golden: |
    Don't worry, {1 Care Complete covers cracked screens}. {2 You'll just pay a $29 service fee}, and {3 we'll lend you a phone while yours is being fixed}.
  answers:
    - |
      Care Basic extends the manufacturer's warranty to 24 months and applies to mechanical faults. {1 Care Complete adds accidental damage, including broken displays and liquid ingress. // ~ Care Complete adds battery replacement and priority handling. // ! Care Complete adds liquid damage but excludes broken displays.} {2 The excess is $29 for a screen repair and $99 for other claims. // ! The excess is $99 for a screen repair and $29 for other claims. // ~ An excess is payable on each claim.} {3 A loan handset is supplied for the duration of any repair. // ~ Loan handsets may be offered at some stores, subject to stock. // ! Loan handsets are not supplied. // -} Customers should back up their data before handing in a device. Loss and theft require a separate policy.
