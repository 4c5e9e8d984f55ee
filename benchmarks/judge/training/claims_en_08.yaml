- question: is st johns wort worth trying for feeling down
  golden: |
    {1 St. John's wort reduces the effectiveness of hormonal contraceptives.} {2 Combining St. John's wort with SSRI antidepressants can cause serotonin syndrome.}
  answers:
    - |
      There's some evidence it helps mild depression, but natural doesn't mean harmless. It speeds up how your liver clears many drugs, and can weaken {1 blood thinners, hormonal birth control and transplant medicines // ~ blood thinners, HIV drugs and transplant medicines}. {2 Taken alongside an SSRI, it can push serotonin to dangerous levels, known as serotonin syndrome. // ~ Taken alongside an SSRI, it's unlikely to add much benefit. // ! Taken alongside an SSRI, it protects against serotonin syndrome.}

      Strength varies a lot between brands. Exercise, daylight and talking therapy have good evidence too. {+ It can also make your skin sun-sensitive. // -} If you've felt low for more than two weeks, please see a doctor.
    - |
      I'm sorry you've been feeling down. Trials are mixed, and it takes four to six weeks to do anything. Check with a pharmacist first if you:

      - {1 Use the pill, patch or implant, since it can make them fail // ~ Are pregnant or breastfeeding, since safety data are thin // ! Use the pill, patch or implant, since it makes them stronger}
      - {2 Take sertraline, fluoxetine or another SSRI (risk of serotonin toxicity) // ~ Take sertraline, fluoxetine or any other prescription}
      - Have bipolar disorder
      - Have surgery coming up

      A blood test can rule out things like low thyroid or anemia. If you ever feel unsafe, contact a crisis line right away.
- question: hsa vs fsa, open enrollment is tomorrow help
  golden: |
    {1 A health savings account (HSA) requires enrollment in a high-deductible health plan.} {2 Unused funds in a health savings account (HSA) roll over from year to year.} {3 Unused funds in a flexible spending account (FSA) are generally forfeited at the end of the plan year.}
  answers:
    - |
      Both let you pay medical bills with pre-tax dollars.

      | | HSA | FSA |
      |---|---|---|
      | Who can have it | {1 Only people on a high-deductible plan // ! People on any health plan // ~ People who meet IRS rules} | Anyone whose employer offers it |
      | Leftover money | {2 Carries forward indefinitely // ! Lost each December} | {3 Mostly use it or lose it // ! Carries forward indefinitely // ~ Ask your employer} |
      | Investing | Yes | No |

      Add up last year's prescriptions, dental work and glasses to estimate what you'll spend. Check whether your employer chips in, and ask HR if you're unsure.
    - |
      If you're fairly healthy, the HSA often wins. {2 Whatever you don't spend stays in it for future years // ~ It has three separate tax advantages}, and the account follows you between jobs. {1 The catch is that you have to pick an HDHP to qualify. // ~ The catch is that some providers charge monthly fees.} An FSA suits predictable costs, since the whole amount is available on day one. {3 Just don't overfund it, as what's left at year-end usually disappears. // ~ Just keep your receipts, as you may be asked for them.} {+ You usually can't pay into both at once. // ! Either one also waives your deductible.} A benefits adviser can help with the details.
- question: my dad's face looks droopy on one side and hes talking funny
  golden: |
    {1 Facial drooping and slurred speech are signs of a stroke.} {2 Emergency services should be called immediately for a suspected stroke.} {3 The time at which stroke symptoms began should be noted.}
  answers:
    - |
      {2 **Call 911 now.** // ! **Book him a doctor's visit this week.** // **Ring for an ambulance this minute.**} {1 What you're describing could be a stroke. // ~ What you're describing could be serious.}

      While you wait:
      - Help him sit or lie on his side
      - {3 Write down when this started // ~ Write down the medicines he takes}
      - Give him nothing to eat or drink, and no aspirin
      - Unlock the front door

      If he stops responding and isn't breathing normally, begin CPR; the dispatcher will guide you. {+ He needs hospital even if it seems to pass. // !2 You could let him sleep it off first and see how he is tomorrow.} Stay with him and keep talking calmly.
- question: can i get a hamster for my kid, are they easy
  golden: |
    {1 Syrian hamsters must be housed alone.} {2 Hamsters are nocturnal.} {3 Hamsters typically live two to three years.}
  answers:
    - |
      They're fairly easy, though an adult should be in charge. {2 They sleep all day and get busy at night // ! They sleep all night and get busy by day // ~ They can nip when they're startled}, which can disappoint small children. You'll need a much bigger cage than most shops sell, deep paper bedding and a solid wheel. {1 If you choose a Syrian, keep just one per cage, as they fight. // ! If you choose a Syrian, keep at least two per cage, as they get lonely. // ~ If you choose a Syrian, it'll be larger and easier to hold.} {3 Expect about 2–3 years together. // ! Expect about 8–10 years together. // ~ Expect a shorter commitment than a cat.} See a vet quickly for diarrhea, which can be serious.
    - |
      They can suit kids of about eight and up. Some things to know first:

      - {2 The wheel will be going while you sleep, as they're creatures of the night // ~ The wheel should be at least 11 inches across}
      - {1 Syrians are loners and can't share a home // ~ Dwarf types are very fast and hard to handle}
      - They're talented escape artists
      - {3 Most reach only their second or third birthday // ~ Their teeth grow all their lives}

      Avoid cedar shavings and fluffy nesting wool. Guinea pigs are often a better match for younger children. An exotics vet can give your new pet a first check.
- question: signed up for something with a door to door guy yesterday, can i get out of it
  golden: |
    {1 The FTC Cooling-Off Rule gives buyers three business days to cancel a door-to-door sale.} {2 Cancellation of a door-to-door sale should be made in writing.}
  answers:
    - |
      Very likely, but move quickly. {1 A federal cooling-off rule lets you back out of sales made at your home until midnight of the third business day. // ! A federal cooling-off rule lets you back out of sales made at your home until midnight of the thirtieth day. // ~ A federal cooling-off rule lets you back out of sales made at your home for a short while.} You needn't give a reason. {2 Sign and mail the cancellation form, or write your own letter. // ! A phone call is the proper way to cancel, so skip the letter. // ~ Contact the company's head office rather than the salesman.} Keep copies of everything, and don't let any work start. Insurance and real estate are treated differently. Your state attorney general or a consumer lawyer can help if they stall.
    - |
      High-pressure doorstep pitches are exactly why consumer protections exist. Dig out the contract, check the date and look for the seller's address. {1,2 Under the FTC's rule you have three business days to cancel, and you should do it by written notice. // ~2 Under the FTC's rule you have three business days to cancel, and Saturday counts as one. // ~1 Under the FTC's rule you may be able to cancel, and you should do it by written notice.} They then have ten days to return your money. If you paid by card, watch your statement. {+ Some states give seniors longer. // ! You'll forfeit a 20% deposit either way.} Legal aid can review the paperwork for free.
- question: migraines like twice a week and i basically live on excedrin
  golden: |
    {1 Frequent use of pain relievers can cause medication overuse headache.} {2 Propranolol (Inderal) is used to prevent migraine.}
  answers:
    - |
      That sounds exhausting. {1 One catch is that taking painkillers on lots of days can itself bring on rebound headaches. // ~ One catch is that taking aspirin on lots of days can be rough on your stomach.} At your frequency, it's worth asking a doctor about a daily preventive, such as {2 topiramate, propranolol or amitriptyline // ~ topiramate, amitriptyline or one of the CGRP blockers}.

      Keep a diary of attacks, sleep, meals and caffeine to take with you. Regular bedtimes and not skipping lunch help many people. {+ Magnesium has modest evidence too. // !1 And there's no way the tablets themselves could be causing headaches.} Go to the ER for a sudden, worst-ever headache or any weakness.
- question: How do bees make honey?
  golden: |
    {1 Bees collect nectar from flowers}, {2 add enzymes to it}, and {3 evaporate most of its water}. {4? They fan it with their wings to speed up the drying} and {5? cap each finished cell with wax}. {6? One worker makes about a twelfth of a teaspoon in her life.}
  answers:
    - |
      {1 Foragers sip sugary nectar from blossoms and carry it home. // ! Foragers scrape sap from tree bark and carry it home. // ~ Foragers fly for miles and come home loaded.} {2 Their enzymes get mixed in as it passes from mouth to mouth. // ~ It passes from mouth to mouth in the hive.} {3 Then it's dried down to a thick syrup. // ! Then it's watered down to a thin syrup. // -} {+ The result is the colony's winter food. // -} {+ Its flavour depends on the plants they visited. // -}
    - |
      In short, it's {1,2,3 flower nectar, treated with bee enzymes and concentrated by evaporation // !1 flower pollen, treated with bee enzymes and concentrated by evaporation // ~2 flower nectar, stored in the comb and concentrated by evaporation}. {5 A wax lid seals it when it's ready. // -} {+ Sealed jars keep almost indefinitely. // -}
- question: Why is the sea salty?
  golden: |
    {1 The sea is salty because rivers carry dissolved minerals from rocks into it}, and {2 the salt stays behind when water evaporates}. {3? Undersea vents add more minerals.} {4? Seawater averages about 3.5% salt}, {5? mostly sodium chloride}.
  answers:
    - |
      {1 Rain slowly wears salts out of rock, and rivers wash them down to the ocean. // ! Fish and seaweed produce salt, and release it into the ocean. // ~ It's the result of a very slow process on a huge scale.} {2 The sun lifts the water off again but leaves the salt, so it builds up. // ! The sun lifts the salt off again but leaves the water. // -} {+ The Baltic is far fresher than the Red Sea. // -}
    - |
      {1,2 Minerals eroded from the land arrive by river, and evaporation removes only the water. // ~2 Minerals eroded from the land arrive by river, day after day.} {4 A litre holds about 35 grams. // ! A litre holds about 350 grams. // -} {+ That's why you float more easily at the beach than in a lake. // -}
- question: Who was the first person in space?
  golden: |
    {1 Yuri Gagarin was the first person in space.} {2? He flew on 12 April 1961} {3? aboard Vostok 1}, and {4? the flight lasted 108 minutes}. {5? Alan Shepard became the first American in space a few weeks later.} {6? Gagarin died in a jet crash in 1968.}
  answers:
    - |
      {1 Nobody got there before the Soviet cosmonaut Yuri Gagarin. // ! Nobody got there before the Soviet cosmonaut Alexei Leonov. // ~ It was a 27-year-old Soviet air force pilot.} {+ He shouted "Poyekhali!" ("Let's go!") at lift-off. // -} {+ Valentina Tereshkova became the first woman in space in 1963. // -}
    - |
      {1,5 Gagarin was first, beating the American Alan Shepard by a few weeks. // !1 The American Alan Shepard was first, beating Gagarin by a few weeks.} {3 His capsule was Vostok 1. // ! The capsule was Soyuz 1. // -} {+ Neil Armstrong's Moon walk came eight years later. // -}
- question: Is there a student discount? I'm doing a part-time masters.
  golden: |
    There is! {1 Students get 40% off the Individual plan}, and {2 part-time students qualify too}. {3 You'll need to re-verify once a year.}
  answers:
    - |
      Education pricing. {1 The Individual plan is reduced by 40% for enrolled students. // ! The Individual plan is reduced by 20% for enrolled students. // ~ The Individual plan is reduced by 40% for registered charities.} {2 Eligibility does not depend on whether study is full-time or part-time. // ! Eligibility is confined to full-time study. // ~ Eligibility extends to undergraduate and postgraduate study.} {3 Enrolment must be confirmed again every 12 months. // ! Enrolment is confirmed once and never rechecked. // ~ Enrolment is confirmed through a university email address.} Teaching staff should apply for a Classroom licence instead. Discounts cannot be combined with promotional codes and do not apply to the Studio plan or to additional storage.
- question: can I check in early? landing at 9am
  golden: |
    {1 As a Gold member you can check in from 10 a.m. for free if a room is ready.} Either way, {2 we're happy to store your bags at no charge}.
  answers:
    - |
      Arrival and departure. Standard check-in begins at 15:00 and check-out is by 11:00. {1 Gold members receive complimentary check-in from 10:00, subject to room availability. // ! Gold members may purchase check-in from 10:00 for €25, subject to room availability. // ~ Gold members receive complimentary check-out until 14:00, subject to room availability.} Silver members receive a welcome drink. {2 Luggage may be left with the concierge free of charge. // ! Luggage may be left with the concierge at €4 per piece. // ~ Luggage trolleys are available in the lobby.} Photo identification and a payment card are required on arrival. Guests expecting to arrive after midnight should notify the property.
- question: My ebike battery is losing charge, it's 18 months old
  golden: |
    You may be in luck: {1 the battery is under warranty for two years}, and {2 we'll replace it if it holds less than 70% of its original capacity}.
  answers:
    - |
      Warranty periods run from the date of delivery. {1 Frames are covered for ten years and batteries for 24 months. // ! Frames are covered for two years and batteries for 12 months. // ~ Frames are covered for ten years and motors for 24 months.} {2 A pack testing below 70% of rated capacity is exchanged. // ! A pack testing below 50% of rated capacity is exchanged; others are deemed normal. // ~ A pack's remaining capacity can be tested by any dealer.} Tyres, brake pads and chains are consumables and are excluded. Use of a third-party charger or speed modification invalidates cover. Bicycles used for commercial delivery are subject to separate terms.
    - |
      Battery care and claims. Store the pack indoors at about half charge when it is not in use. Range falls temporarily in cold weather. {1,2 During the two-year battery guarantee, a new unit is supplied if capacity drops under 70%. // ~2 During the two-year battery guarantee, a diagnostic check is offered if range drops. // !2 During the two-year battery guarantee, loss of capacity is not grounds for a new unit.} Lithium packs must not be sent by ordinary post. Spent packs are accepted for recycling at all Voltaro dealers.
- question: Can I get my prescription delivered?
  golden: |
    Yes! {1 We deliver prescriptions free within ten miles of the pharmacy.} {2 Order by noon and you'll have it the same day.}
  answers:
    - |
      Home delivery. {1 Addresses inside a ten-mile radius of the dispensing branch are served at no cost. // ! Addresses inside a ten-mile radius of the dispensing branch are served for $4.99. // ~ Addresses inside a ten-mile radius of the dispensing branch are served by our own drivers.} Addresses further away are served by mail. {2 Requests received before 12:00 are delivered that day. // ! Requests received before 12:00 are delivered the following day. // ~ Requests received before 12:00 are reviewed by a pharmacist that day.} Refrigerated items are packed in insulated bags and are not left unattended. Copayments are collected from the card on file. Vaccinations are available in branch by appointment.
