- question: got doxycycline for my acne anything i should know
  golden: |
    {1 Doxycycline (Vibramycin) increases sensitivity to sunlight.} {2 Patients should remain upright for at least 30 minutes after taking doxycycline (Vibramycin).}
  answers:
    - |
      It calms inflammation as well as killing bacteria, and you'll likely see a difference in six to eight weeks. A few tips:

      - Swallow it with a full glass of water
      - {2 Don't lie down for half an hour afterwards // ! Lie down for half an hour afterwards // ~ Have a snack with it if you feel queasy}
      - {1 Wear sunscreen, because you'll burn more easily // ~ Wear moisturiser, because acne creams can be drying // ! Enjoy the sun, because you'll burn less easily}
      - Keep antacids and iron a few hours away

      {+ It's usually paired with benzoyl peroxide. // -} Tell your doctor if you might be pregnant or get a severe headache with blurred vision.
    - |
      Most people tolerate it well. The usual side effects are {1 nausea, yeast infections and skin that reacts more strongly to the sun // ~ nausea, yeast infections and loose stools}. The capsule can irritate your food pipe if it sticks, so {2 stay sitting or standing for 30 minutes or more after each dose // ~ wash each dose down with plenty of water // ! stay sitting or standing for 30 minutes before each dose, then go straight to bed}. Courses are typically limited to about three months to avoid resistance. It shouldn't be combined with isotretinoin. Your dermatologist or pharmacist can check it against anything else you take.
- question: cop pulled me over and asked to search my car, do i have to say yes
  golden: |
    {1 A driver has the right to refuse consent to a vehicle search.} {2 Police may search a vehicle without a warrant if they have probable cause.}
  answers:
    - |
      {1 No, you're allowed to decline. // ! Yes, drivers are legally bound to agree. // ~ It's a stressful moment, and many people aren't sure.} Keep your hands visible, stay calm and hand over your license and registration. {2 Officers can still go ahead, no warrant needed, when they have probable cause, such as drugs in plain view. // ! Officers can never go ahead without a warrant, even with probable cause. // ~ Officers sometimes call for a dog, though they can't drag out the stop to wait for one.} Never resist physically. Ask whether you're free to go, and write down badge numbers afterwards. {+ Rules on recording vary a little by state. // !1 Be aware that saying no is itself a crime.} A defense attorney can challenge an improper search later.
    - |
      In the US, the Fourth Amendment applies at traffic stops. Your basic rights include:

      - Staying silent beyond identifying yourself
      - {1 Saying "I don't consent to a search" // ~ Asking for the officer's name}
      - Asking for a lawyer if you're arrested

      Cars get less protection than homes, though. {2 With good grounds to believe there's evidence of a crime inside (probable cause), police don't need a judge's sign-off to look. // ~ For example, you can be ordered to step out of the vehicle.} The roadside isn't the place to argue. If anything was seized, speak to a local attorney before making a statement.
- question: can i give my cat tylenol shes limping
  golden: |
    {1 Acetaminophen (Tylenol) can be fatal to cats.} {2 Ibuprofen (Advil) is toxic to cats.}
  answers:
    - |
      No, please don't. {1 A single tablet can kill a cat, because her liver can't process it. // ~ It isn't made for cats, and she'd probably spit it out anyway. // ! It may upset her stomach, though it's never deadly to cats.} {2 Ibuprofen and naproxen are poisonous to her too. // ~ Naproxen and leftover dog medicines are poisonous to her too. // ! Ibuprofen is the safe one for her.}

      Keep her indoors in a small room with food and litter close by. If she allows it, look for a thorn, torn claw or bite wound. {+ Cats hide pain well, so a limp is worth taking seriously. // -} A vet can prescribe proper feline pain relief, and should see her today if she won't put weight on the leg.
    - |
      Limps in cats often come from an abscess, a sprain or arthritis, and each needs different treatment. {1,2 Human painkillers are off the table: Advil poisons cats, and acetaminophen can be lethal. // ~2 Human painkillers are off the table: acetaminophen in particular can be lethal. // ~1 Human painkillers are off the table: Advil in particular poisons cats.} If she's already had any, ring an emergency clinic or poison helpline now. Otherwise, stop her jumping, give her a warm bed and book an exam within a day or so. Vets have safe options such as buprenorphine.
- question: leaving my job what happens to my 401k
  golden: |
    {1 A 401(k) can be rolled over into an individual retirement account (IRA).} {2 Withdrawals from a 401(k) before age 59½ generally incur a 10% penalty.}
  answers:
    - |
      Your own contributions stay yours, though unvested employer money may be lost. You can:

      - Leave it where it is
      - {1 Move it into an IRA // Transfer it to an individual retirement account at a broker // ~ Move it into your new employer's plan}
      - Cash it out

      The last is usually the worst. {2 If you're under 59½, you'll typically lose an extra tenth to a penalty on top of income tax. // ! If you're over 59½, you'll typically lose an extra tenth to a penalty on top of income tax. // ~ You'll owe income tax and miss out on years of growth.} {+ Check on any outstanding plan loan before you go. // ! Any balance not moved in 30 days is forfeited to your employer.} A financial adviser can compare the fees for you.
    - |
      Nothing has to happen right away if the balance is above about $7,000. {1 Lots of people do a direct rollover to an IRA for the wider choice of funds. // ~ Lots of people forget old accounts, so keep your login and address current. // ! The money can't be moved to an IRA, only to another workplace plan.} Have any check made out to the receiving firm rather than to you. Try not to spend it: {2 taking money before 59½ normally triggers a 10% charge // ~ taking money early normally triggers a charge // ! taking money before 59½ normally triggers a 25% charge}. Also look at your vesting date, as staying a few more weeks could pay off. A tax professional can help with company stock.
- question: i snore loads and im tired all day
  golden: |
    {1 Loud snoring with daytime sleepiness can indicate obstructive sleep apnea.} {2 Obstructive sleep apnea is diagnosed with a sleep study (polysomnography).} {3 Continuous positive airway pressure (CPAP) is a treatment for obstructive sleep apnea.}
  answers:
    - |
      {1 That combination can point to sleep apnea, where your airway keeps closing overnight. // ~ That combination can come from a blocked nose, late drinks or simply too little sleep.} Ask whoever shares your room whether you gasp. It's worth seeing your GP, who may check your thyroid and iron {2 and arrange an overnight sleep test to confirm or rule out apnea // ~ and look at your nose and throat}.

      If it is apnea, options include {3 weight loss, a dental mouthpiece or a CPAP machine // ~ weight loss, a dental mouthpiece or surgery}. In the meantime, sleep on your side and skip alcohol in the evening. {+ Don't drive when you feel drowsy. // -}
- question: Why do onions make you cry?
  golden: |
    {1 Cutting an onion releases a sulfur-based gas that irritates your eyes}, and {2? they make tears to wash it away}. {3? The compound is called syn-propanethial-S-oxide.} {4? It evolved as a defence against animals.} {5? Chilling the onion first or using a sharp knife reduces the effect.}
  answers:
    - |
      {1 Slicing breaks the cells open and sends up a sulphurous vapour that stings the eyes. // ! Slicing sends up a fine pollen that most people are allergic to. // ~ It's a bit of kitchen chemistry that nearly everyone has suffered.} {+ Sweet varieties are gentler. // -} {+ Swimming goggles look silly but really work. // -}
    - |
      Blame {1 an airborne sulfur compound, given off when you chop, which bothers the nerves in your eyes // ! capsaicin, the chilli compound, which bothers the nerves in your eyes}. {2 Crying flushes it out. // -} {5 Try a spell in the fridge and a keen blade. // ! Try warming it up and using a blunt blade. // -} {+ Holding bread in your mouth does very little. // -}
- question: Which planet is the hottest?
  golden: |
    {1 Venus is the hottest planet}, {2? with a surface temperature of about 465 °C}. {3? Its thick carbon dioxide atmosphere traps heat in a runaway greenhouse effect.} {4? Mercury is closer to the Sun but has almost no atmosphere to hold warmth.} {5? Soviet landers survived there for two hours at most.}
  answers:
    - |
      {1 No planet in our solar system is hotter than Venus. // ! No planet in our solar system is hotter than Mercury. // ~ Surprisingly, it isn't the one nearest the Sun.} {+ The ground there could melt lead. // -} {+ It also spins very slowly. // -} Anything else about space you'd like to know?
    - |
      {1 Venus takes the title, ahead of Mercury. // ! Mercury takes the title, ahead of Venus.} {3 A dense blanket of CO2 stops heat from escaping. // -} {2 It's roughly 870 °F day and night. // ! It's roughly 270 °F day and night. // -} {+ At the other extreme, Uranus has dipped to about −224 °C. // -}
- question: How do I get a red wine stain out of a shirt?
  golden: |
    Act fast! {1 Blot the stain without rubbing}, then {2 flush it with cold water}. {3 Keep it out of the dryer until the mark has gone}, {4? because heat sets stains}. {5? A mix of dish soap and hydrogen peroxide works well on whites.} {6? White wine, despite the myth, doesn't help much.}
  answers:
    - |
      1. {1 Dab up what you can, and don't scrub. // ! Scrub hard to lift what you can.}
      2. {2 Run the cold tap through the back of the fabric. // ! Run the hot tap through the back of the fabric. // ~ Turn the shirt inside out.}
      3. Work in some liquid detergent and wash as usual.
      4. {3 Only tumble dry once you're sure it's clean. // ! Tumble dry to fade whatever is left. // ~ Check the care label before ironing.}

      {+ Silk and wool are best left to a dry cleaner. // -}
    - |
      {1,2 Press a clean cloth on it instead of rubbing, and rinse in cold water. // ~2 Press a clean cloth on it instead of rubbing, and take the shirt off.} {+ An oxygen bleach soak shifts older marks. // -} {3 Air-dry rather than machine-dry while any trace remains. // -} It's usually saveable!
- question: I'm off to Spain next week, can I use my data there?
  golden: |
    Have a great trip! {1 Roaming in Spain is included in your Unlimited plan at no extra cost}, {2 up to 25 GB a month}. {3 It switches on automatically when you land.}
  answers:
    - |
      Roaming zones. Zone A comprises France, Italy, Portugal and Spain. Zone B comprises Turkey and the United States. {1 Unlimited customers incur no surcharge in Zone A and pay £6 daily in Zone B. // ! Unlimited customers incur no surcharge in Zone B and pay £6 daily in Zone A. // ~ Unlimited customers can access 5G networks in both zones.} Essentials customers pay £2 daily in Zone A. {2 A monthly fair-use ceiling of 25 GB applies abroad. // ! A monthly fair-use ceiling of 12 GB applies abroad. // ~ A monthly fair-use ceiling applies abroad.} {3 No activation is necessary; the handset connects on arrival. // ! Activation must be requested by text before departure. // -} Maritime and in-flight networks are billed separately.
- question: Do I get a certificate if I take the course for free?
  golden: |
    {1 Certificates only come with the paid track}, I'm afraid. The good news is that {2 you can upgrade later and keep all your progress}.
  answers:
    - |
      Enrolment options. Audit learners have access to videos and readings at no charge. {1 A certificate is awarded solely to learners on the paid Verified track. // ! A certificate is awarded to Audit and Verified learners alike. // ~ A certificate can be shared by link or downloaded as a PDF.} {2 Switching from Audit to Verified is possible mid-course, and completed work carries over. // ! Switching from Audit to Verified is possible mid-course, but completed work is reset. // ~ Switching from Audit to Verified is possible mid-course.} Financial aid applications take 15 days to review. Degree programmes have separate admission requirements and are not available for audit.
- question: what if I don't like the mattress
  golden: |
    No stress! {1 You have 100 nights to try it at home.} {2 If it's not for you, we'll pick it up for free} and {3 give you all your money back}.
  answers:
    - |
      Sleep trial terms. {1 Mattresses carry a 100-night home trial, counted from delivery. // ! Mattresses carry a 60-night home trial, counted from delivery. // ~ Mattresses may be tested at any of our showrooms.} Pillows and bedding carry a 30-night trial; bed frames are returnable only if unassembled. {2 Collection of an unwanted mattress is arranged at the company's expense. // ! Collection of an unwanted mattress is arranged at the customer's expense. // ~ Collection of an unwanted mattress is arranged through a charity partner.} {3 The purchase price is then repaid without deduction. // ! The purchase price is then repaid less a 15% handling fee. // ~ The order is then closed and a confirmation sent.} One trial is permitted per household per year.
    - |
      Returning a mattress. Contact Customer Care {1 within the trial period of one hundred nights // ~ within the trial period stated on the invoice}, quoting the order number. The original box is not needed. {2,3 A crew removes the item at no charge, and a full refund follows. // ~2 A crew removes the item on an agreed date, and a full refund follows. // !3 A crew removes the item at no charge, and an exchange voucher is issued in place of a refund.} Sagging deeper than 2.5 cm is dealt with under the ten-year guarantee instead.
- question: Will I be charged if I cancel my ride?
  golden: |
    {1 Cancelling is free in the first two minutes after a driver accepts.} {2 After that it's $5}, but {3 we'll waive it if your driver is more than ten minutes late}.
  answers:
    - |
      Cancellation fees. {1 Riders have a two-minute grace period from driver acceptance in which no fee arises. // ! Riders have a two-minute grace period from driver arrival in which no fee arises. // ~ Riders may cancel from the trip screen once a driver accepts.} {2 Later cancellations are billed at $5 // ! Later cancellations are billed at the full fare // ~ Later cancellations are billed at the local rate}{3 , except where the driver is over ten minutes behind the estimate // ! , including where the driver is over ten minutes behind the estimate // -}. Scheduled airport transfers are subject to separate terms. Drivers may record a no-show after waiting five minutes at the pickup point. Fees can be disputed from Trip History for 30 days.
