- question: how much tylenol is too much, got the flu and taking nyquil too
  golden: |
    {1 NyQuil contains acetaminophen (Tylenol).} {2 An overdose of acetaminophen (Tylenol) can cause liver damage.} {3 Adults should not take more than 4,000 mg of acetaminophen per day.}
  answers:
    - |
      Good thing you asked. {1 NyQuil already has the same drug as Tylenol in it // ! NyQuil has none of Tylenol's active ingredient in it // ~ NyQuil has several active ingredients in it}, so read both labels closely. {3 The ceiling for a healthy adult is 4 grams in 24 hours from all sources. // ! The ceiling for a healthy adult is 4 grams per dose from all sources. // ~ The ceiling is lower if you're older or drink regularly.} {2 Going over can badly hurt your liver // ~ Going over can be dangerous // ! Going over can hurt your hearing, though it spares the liver}, sometimes with no symptoms at first.

      Write down each dose and the time. Rest, drink plenty, and call Poison Control if you think you've overdone it. {+ Antivirals work best in the first two days, so ring your doctor early. // -}
    - |
      Accidental double dosing is very common in flu season. Products with hidden acetaminophen include {1 DayQuil, NyQuil, Theraflu and Excedrin // ~ Theraflu, Excedrin and Percocet}. {2,3 Keep your daily total to 4,000 mg or less, as excess is a leading cause of liver failure. // ~2 Keep your daily total to 4,000 mg or less, and space the doses out evenly. // ~3 Keep your daily total modest, as excess is a leading cause of liver failure.} It's simplest to pick single-ingredient medicines for the symptoms you actually have. Honey helps a cough, and saline spray helps a stuffy nose. A pharmacist can check your combination, and you should seek care if you become short of breath.
- question: grandma left me her house, do i owe tax if i sell it
  golden: |
    {1 Inherited property receives a stepped-up cost basis equal to its fair market value at the owner's death.} {2 The United States has no federal inheritance tax.}
  answers:
    - |
      I'm sorry for your loss. You may owe very little. {1 For tax purposes your starting value is what the house was worth when she died, not what she paid. // ! For tax purposes your starting value is what she paid, not what the house was worth when she died. // ~ For tax purposes it matters how much the house sells for and what you spend on it.} Selling costs like commission reduce any gain. {2 A handful of states tax heirs on what they inherit, but the federal government doesn't. // ~ A handful of states tax heirs on what they inherit, so check where she lived. // ! The federal government taxes heirs on what they inherit, but no state does.} Get an appraisal, keep the place insured and make sure the title has passed to you. A CPA can run the numbers.
    - |
      There are three taxes that people tend to mix up:

      - **Estate tax** is paid by the estate, and only very large ones.
      - **Inheritance tax** {2 doesn't exist at the federal level. // ~ depends on how closely you were related.}
      - **Capital gains tax** {1 applies only to growth since her death, because the basis resets to market value on that date. // ~ applies to your profit, at the long-term rate.}

      Property tax keeps running until you sell, and any mortgage has to be paid off at closing. {+ Renting it out first complicates things. // ! You must live in it for a year before you're allowed to sell.} Talk to a tax professional before listing.
- question: burns when i pee, uti? can i just drink cranberry juice
  golden: |
    {1 Urinary tract infections are treated with antibiotics.} {2 Fever and flank pain can indicate a kidney infection (pyelonephritis).}
  answers:
    - |
      It does sound like it could be one, particularly if you're also going more often. Cranberry may help prevent them a little, but it won't cure one. {1 A short course of antibiotics usually clears it in days. // ~ A quick visit or telehealth call usually gets it sorted in days. // ! Antibiotics are useless for it, as it's caused by a virus.} Meanwhile drink water, skip coffee and try a heating pad.

      {2 If you get a temperature or an ache in your side, it may have reached your kidneys. // ~ If you get a temperature or an ache in your side, get seen the same day.} {+ Phenazopyridine eases the sting but turns urine orange. // -} Some STIs feel similar, so mention any new partners to the clinician.
    - |
      Juice alone is unlikely to do the job. A clinic can dip your urine in minutes and, if it's positive, {1 prescribe an antibiotic such as nitrofurantoin // ~ talk you through what to do next}. Don't wait it out if you're pregnant, male or diabetic.

      Signs of a kidney infection, which needs urgent care:
      - {2 Fever, and pain in the side of your back below the ribs // ~ Confusion or unusual drowsiness}
      - Vomiting
      - Feeling very unwell

      To prevent the next one, stay hydrated and pee after sex.
- question: dog got into my sugar free gum
  golden: |
    {1 Xylitol causes hypoglycemia in dogs.} {2 Xylitol can cause liver failure in dogs.}
  answers:
    - |
      Check the packet for xylitol, sometimes listed as birch sugar, and call a vet right now. {1 That sweetener makes a dog's blood sugar crash, often within the hour. // ! That sweetener makes a dog's blood sugar soar, often within the hour. // ~ That sweetener is fine for people but acts very fast in dogs.} {2 Bigger amounts can cause the liver to fail. // ~ Bigger amounts can mean a few days in hospital.} Watch for wobbling, vomiting or seizures, but don't wait for them.

      Take the wrapper along and try to count the missing pieces. {+ Sorbitol-only gum mostly just causes diarrhea. // !2 On the bright side, xylitol leaves the liver alone.} Don't induce vomiting unless told to.
    - |
      This could be an emergency, depending on the brand. In dogs, xylitol can lead to {1,2 dangerously low glucose, seizures and liver failure // ~2 dangerously low glucose, tremors and seizures // ~1 vomiting, clotting problems and liver failure}. Even a few pieces may be enough for a small breed. Ring your vet or a poison helpline with your dog's weight and the time it happened. Treatment usually involves a drip and repeated blood tests, and the outlook is good when it starts early. The same ingredient hides in some peanut butters, mints and toothpastes.
- question: do i own the copyright on my drawings if i just post them online
  golden: |
    {1 Copyright protection arises automatically when an original work is fixed in a tangible form.} {2 In the United States, a work must be registered with the Copyright Office before its owner can sue for infringement.}
  answers:
    - |
      Yes. {1 It's yours the moment you put the drawing on paper or save the file, with no paperwork. // ! It becomes yours once you add the © symbol and a date, and no sooner. // ~ Posting a drawing doesn't hand it over to the website.} Platforms do take a licence to display it, so skim their terms.

      To protect yourself, add a watermark, upload lower-resolution copies and keep your layered originals. If someone reposts your work, a DMCA takedown is usually quick. {2 To take a copier to court in the US, you'd first have to register it. // ~ In the US, you can also register it online for a modest fee. // ! You can take a copier to court in the US without ever registering it.} An IP attorney can advise on anything commercial.
- question: Why do cats purr?
  golden: |
    {1 Cats purr mostly when they're content}, but {2 they also do it to soothe themselves when stressed or in pain}. {3? The sound comes from vibrations in the larynx.} {4? Kittens start at a few days old.} {5? Some researchers think the low frequency may help bones heal, though that's unproven.}
  answers:
    - |
      {1 Usually it means they feel happy and relaxed. // ! Usually it's a warning that they're about to attack.} {2 A frightened or hurting cat may purr too, as a way of calming down. // ! A frightened or hurting cat never purrs. // ~ Some are much louder about it than others.} {+ Many have a special, more urgent purr for demanding breakfast. // -} {+ Cheetahs purr, but lions don't. // -}
    - |
      There's more than one reason: {1,2 pleasure most of the time, and self-comfort during illness or anxiety // ~2 pleasure most of the time, and asking for food}. {3 It's produced in the voice box. // ! It's produced in the stomach. // -} Look at the ears and tail for context.
- question: What started World War I?
  golden: |
    {1 The war was triggered by the assassination of Archduke Franz Ferdinand} {2? in Sarajevo on 28 June 1914}. {3? Austria-Hungary blamed Serbia and declared war a month later}, and {4? a web of alliances pulled in the other powers}. {5? Deeper causes included militarism, nationalism and imperial rivalry.}
  answers:
    - |
      {1 The spark was the shooting dead of Franz Ferdinand, heir to the Austrian throne. // ! The spark was the shooting dead of Kaiser Wilhelm, the German emperor. // ~ The spark was a crisis in the Balkans that got out of hand.} {+ The gunman, Gavrilo Princip, was only 19. // -} {4 Treaty commitments then dragged in one country after another. // -} {+ Britain joined after Germany marched into Belgium. // -}
    - |
      Historians separate the kindling from the match. {5 The kindling was an arms race, national fervour and competing empires. // -} {1 The match was Archduke Franz Ferdinand's murder // ! The match was the invasion of Poland // ! The match was a murder committed by Archduke Franz Ferdinand}{2 , at Sarajevo in June 1914 // -}. {+ Rigid mobilisation timetables made it hard to back down. // -}
- question: Is it better to stretch before or after running?
  golden: |
    {1 Do dynamic stretches before you run} and {2 save static stretches for afterwards}. {3? Leg swings and walking lunges are good warm-up moves.} {4? Long holds on cold muscles can briefly reduce power.} {5? About 30 seconds per hold is plenty.} Enjoy your run!
  answers:
    - |
      Both, but different kinds. {1,2 Warm up with moving stretches, and do the stand-and-hold sort once you've finished. // !1 Avoid moving stretches beforehand, and do the stand-and-hold sort once you've finished. // ~2 Warm up with moving stretches, and drink some water once you've finished.} {+ Five minutes of brisk walking is a good start. // -} {+ Nothing should hurt. // -}
    - |
      **Before:** {1 dynamic work // ! long static holds}{3 , like lunges and leg swings // -}.
      **After:** {2 gentle static holds // ! fast bouncing drills, with no static holds // ~ an easy walk}.

      {+ Building mileage gradually does more to prevent injuries than either. // -}
- question: I work from home. Is my work laptop covered by my contents policy?
  golden: |
    {1 Home office equipment that you own is covered up to £5,000.} {2 If the laptop belongs to your employer, though, it isn't covered.}
  answers:
    - |
      Business equipment. {1 Computers, printers and office furniture owned by the policyholder and used for working at home are insured to a limit of £5,000. // ! Computers, printers and office furniture owned by the policyholder and used for working at home are insured to a limit of £1,500. // ~ Computers, printers and office furniture owned by the policyholder may be listed on the schedule.} {2 Employer-owned property is excluded. // ! Employer-owned property is insured on the same basis. // ~ Trade stock and samples are excluded.} Cover away from the home requires the Personal Possessions extension. Bicycles worth over £500 must be specified individually. The insurer must be told if clients visit the address. The standard excess is £150.
- question: Can I bring a friend to the gym?
  golden: |
    Sure! {1 With your Premium membership you can bring one guest on every visit.} {2 They just need to sign a waiver at the front desk.}
  answers:
    - |
      Guest access. Basic members may purchase day passes for visitors at $12 each. {1 Premium members may be accompanied by one visitor each time they attend. // ! Premium members may be accompanied by one visitor each month. // ~ Premium members may attend any club in the network.} {2 Visitors complete a liability release at reception before entry. // ~ Visitors are issued a wristband at reception before entry. // -} Off-peak memberships carry no guest privileges. Towel service and the recovery lounge are reserved for members. The host is responsible for the conduct of anyone admitted on their account.
    - |
      Membership tiers at Ironleaf. Basic includes one home club and the standard class timetable. Premium adds multi-club entry, {1 a plus-one on all visits, // ~ priority class booking, // ! two guest visits a year,} and a quarterly body scan. Corporate rates are available to firms with ten or more staff. {2 All non-members must sign the waiver form held at the desk. // ! Non-members are admitted without signing anything.} Lockers are emptied nightly, and unclaimed items are kept for 14 days.
- question: Can I pay off my loan early?
  golden: |
    Yes, and {1 there's no penalty for paying early}! {2 You'll only pay interest up to the day you settle.}
  answers:
    - |
      Early settlement. {1 Personal loans may be repaid ahead of schedule without a fee. // ! Personal loans may be repaid ahead of schedule for a fee of 2% of the balance. // ~ Personal loans may be repaid ahead of schedule by bank transfer.} {2 Interest accrues daily and ceases on the settlement date. // ! Interest for the full original term remains payable. // ~ Interest is fixed at the rate shown in the agreement.} A settlement figure can be generated online and is valid for ten days. Partial overpayments shorten the term unless the borrower requests a lower instalment. Closure is reported to credit reference agencies within six weeks.
- question: my parcel says delivered but it's not here
  golden: |
    Sorry to hear that! {1 If it hasn't turned up after 48 hours, we'll send a replacement or refund you, whichever you prefer.} {2 You don't need to contact the courier yourself.}
  answers:
    - |
      Parcels marked as delivered. Customers should first check with neighbours and in any designated safe place. {1 Where the item is still missing two days later, the customer may choose between a reshipment and reimbursement. // ! Where the item is still missing two days later, a reshipment is the sole remedy and no reimbursement is offered. // ~ Where the item is still missing two days later, an investigation is opened.} {2 All dealings with the carrier are handled by Marlow & Finch on the customer's behalf. // ! The customer must first lodge a claim with the carrier. // -} Damaged goods must be photographed before disposal. Orders sent to freight forwarders are outside the scope of this policy.
