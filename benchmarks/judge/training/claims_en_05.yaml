- question: weird dry cough since i went on blood pressure meds
  golden: |
    {1 ACE inhibitors such as lisinopril (Zestril) can cause a persistent dry cough.} {2 Angiotensin receptor blockers such as losartan (Cozaar) are an alternative for patients who cannot tolerate ACE inhibitors.} {3 Swelling of the lips or tongue while taking an ACE inhibitor is a medical emergency.}
  answers:
    - |
      Check the label. {1 A nagging tickle is a classic side effect of lisinopril and the other ACE inhibitors. // ~ A nagging tickle can come from reflux, allergies or a recent cold. // ! A nagging cough is a side effect of water pills, never of ACE inhibitors like lisinopril.} Cough syrup usually doesn't touch it. Don't stop the tablets yourself, since your pressure can climb. {2 If that class is to blame, doctors often swap to an ARB like losartan. // ~ If the tablets are to blame, doctors have plenty of other choices.} It can take a few weeks to fade afterwards.

      While on these drugs, call 911 for {3 chest pain, a puffy tongue or lips, or fainting // ~ chest pain, coughing up blood, or fainting}. Otherwise a routine appointment is fine.
    - |
      It may well be connected. {1 About one in ten people on an ACE inhibitor (names ending in "-pril") develop a dry cough that won't quit. // ~ Many people on an ACE inhibitor (names ending in "-pril") feel light-headed at first.} It can begin days or months after the first dose. Bring your pill bottles to your doctor, who will listen to your chest and rule out asthma. {2 Those who can't get on with "-pril" drugs can move to the "-sartan" family. // ! Those who can't get on with "-pril" drugs can't use the "-sartan" family either. // -} {3 Lip or tongue swelling is different and means the ER right away. // ! Lip or tongue swelling is harmless and can wait for your next visit. // -} Sipping water may soothe your throat for now.
- question: boss says im salaried so no overtime. true?
  golden: |
    {1 Being paid a salary does not by itself make an employee exempt from overtime.} {2 Under the Fair Labor Standards Act, non-exempt employees must be paid 1.5 times their regular rate for hours over 40 in a workweek.}
  answers:
    - |
      {1 Not necessarily: a salary alone doesn't take away your overtime rights, as your duties and pay level count too. // ! Yes: anyone on a salary automatically loses overtime rights. // ~ It's a very common thing for bosses to say.} {2 Federal law gives non-exempt staff time and a half once they pass 40 hours in a week. // ! Federal law gives non-exempt staff double time once they pass 50 hours in a week. // ~ Federal law gives non-exempt staff extra pay for long weeks.}

      Some states are more generous. Keep your own record of start and finish times, and save your pay stubs. {+ Retaliating against you for asking is illegal. // ! You must resign before you can file a claim.} The Department of Labor or an employment lawyer can assess your case.
    - |
      Misclassification happens a lot, particularly with assistant managers. {1 To be exempt you generally have to meet a duties test and an earnings threshold as well as being salaried. // ~ Your offer letter or handbook may say how the company has classified you.} Job titles mean very little.

      If you turn out to be non-exempt, you could be owed:
      - {2 One and a half times your normal rate for each weekly hour beyond 40, under the FLSA // ~ Pay for working through lunch, under the FLSA}
      - Back wages for two or three years
      - Attorney's fees

      Try a calm conversation with HR first, and get legal advice if that goes nowhere.
- question: when can my puppy go outside
  golden: |
    {1 Puppies should avoid dog parks until their vaccination series is complete.} {2 Canine parvovirus spreads through the feces of infected dogs.}
  answers:
    - |
      Your own fenced yard is fine straight away, and you can carry your pup around town to see the world. {1 Save the dog park until after the final round of shots. // ! The dog park is fine before any shots have been given. // ~ Save long hikes until the joints have matured.} {2 The main worry is parvo, which pups pick up from sick dogs' poop. // ~ The main worry is parvo, which causes severe vomiting and diarrhea. // ! The main worry is parvo, which pups pick up from mosquito bites rather than poop.}

      Early socialization matters a lot, so invite over healthy adult dogs that you know. {+ Five minutes of walking per month of age is a common guide. // -} Your vet knows the local risks best.
    - |
      It's a balance between disease risk and the socialization window, which closes at around 14 weeks. Until your puppy is fully vaccinated, steer clear of {1 pet store floors, dog parks and highway rest stops // ~ pet store floors, stagnant ponds and highway rest stops}. {2 Parvovirus is shed in stool and can linger in soil for months. // ~ Parvovirus is hard to kill and expensive to treat.} Good options in the meantime are car rides, a stroller and well-run puppy classes. Get a microchip and ID tag sorted, and ask your vet about flea and worm prevention.
- question: are payday loans that bad? need 400 bucks
  golden: |
    {1 Payday loans typically have annual percentage rates of around 400%.} {2 Credit unions offer payday alternative loans at lower interest rates.}
  answers:
    - |
      They're one of the priciest ways to borrow. {1 The usual $15 per $100 works out to an APR near 400%. // ! The usual fee per $100 works out to an APR near 40%. // ~ The usual fee per $100 sounds small but adds up quickly.} Many people can't repay in two weeks and end up rolling the loan over.

      Try these first:
      - Ask the biller for a payment plan
      - {2 A credit union's payday alternative loan, which costs far less // ~ A pawn loan, which won't affect your credit}
      - An advance from your employer
      - Calling 211 for local help

      {+ Avoid title loans, which put your car at risk. // -} A nonprofit counselor can help if this keeps happening.
    - |
      I'm sorry money's tight. The trouble is that the lender takes the whole sum from your next check, which leaves you short again. {1 Over a year, the rate comes to roughly 400 percent. // ~ Over a year, the rate is far above a credit card's.} {2 Many credit unions make small "PAL" loans as a cheaper substitute, capped at 28%. // ! Credit unions make small "PAL" loans too, but at even steeper rates. // ~ Many credit unions run free budgeting workshops.} If you do go ahead, check that the lender is licensed, borrow as little as possible and ask about an extended payment plan. Consider speaking to a financial counselor too.
- question: burned my hand on the oven, what do i put on it
  golden: |
    {1 A minor burn should be cooled under cool running water.} {2 Ice should not be applied to a burn.} {3 Burn blisters should be left intact.}
  answers:
    - |
      Ouch! Slip off any rings before it swells. {1 Hold it under a cool tap for about 20 minutes. // ! Hold it under a hot tap for about 20 minutes. // ~ Hold it up above your heart for about 20 minutes.} Then cover it loosely with cling film or a non-stick dressing. Keep {2 butter, ice and toothpaste // ~ butter, oil and toothpaste} off it. {3 If a blister forms, don't pop it. // ! If a blister forms, pop it with a clean pin. // ~ If a blister forms, it's probably a second-degree burn.}

      Ibuprofen or paracetamol will help the pain. Get medical care if it's bigger than your palm, looks white or charred, or crosses a joint. {+ Aloe gel can be soothing later. // !2 An ice cube pressed on it is a great way to numb it.}
- question: What's the difference between weather and climate?
  golden: |
    {1 Weather is the state of the atmosphere over hours or days}, while {2 climate is the average pattern over many years}. {3? Scientists typically use 30-year periods.} {4? As the saying goes, climate is what you expect and weather is what you get.} {5? So one cold week says little about global warming.}
  answers:
    - |
      It's all about timescale. {1,2 Weather is what's going on outside today, and climate is what a place is usually like across decades. // !1 Weather is what's going on in the oceans alone, and climate is what a place is usually like across decades. // ~2 Weather is what's going on outside today, and climate is studied by a different set of scientists.} {+ Think of mood versus personality. // -} {+ Forecasts lose most of their skill beyond ten days. // -}
    - |
      - **Weather:** {1 short-term conditions, like this afternoon's rain // ! long-term averages, like a region's typical rainfall}
      - **Climate:** {2 long-run norms, like Seattle's wet winters // ! day-to-day conditions, like tomorrow's wind}

      {3 Three decades is the standard averaging window. // -} {+ Ice cores and tree rings fill in the record before thermometers. // -}
- question: How often should I water a snake plant?
  golden: |
    {1 Water a snake plant only when the soil has dried out completely}, {2? which is often every two to three weeks}. {3? In winter it may go a month or more.} {4? The thick leaves store water}, and {5? root rot is the most common way to kill one}. {6? A pot with a drainage hole helps.}
  answers:
    - |
      Less than you'd think! {1 Wait until the mix is bone dry all the way down, then soak it. // ! Keep the mix evenly moist all the way down at all times. // ~ It's a forgiving plant, so find a routine that suits you.} {+ A wooden skewer makes a handy probe. // -} {+ It copes with low light, though it grows faster near a window. // -}
    - |
      {1 Go by the soil, and don't water while there's any dampness left. // ! Go by the calendar, and give it a splash every morning.} {2 For most homes that means every 2–3 weeks. // -} {+ Mushy yellow leaves mean you've overdone it. // -} {+ Keep it away from pets that chew. // !1 Above all, never let the soil dry out.}
- question: What was the Rosetta Stone important for?
  golden: |
    {1 The Rosetta Stone was the key to deciphering Egyptian hieroglyphs}, {2? because it carries the same decree in hieroglyphic, Demotic and Greek}. {3? French soldiers found it in 1799}, and {4? Champollion announced his breakthrough in 1822}. {5? It is now in the British Museum.}
  answers:
    - |
      {1 It let scholars read ancient Egypt's hieroglyphic writing again. // ! It let scholars read ancient Babylon's cuneiform writing again. // ~ It's one of the most famous objects to survive from ancient Egypt.} {+ The text itself is a fairly dull tribute to Ptolemy V. // -} {+ Thomas Young made important early progress on it. // -} {5 You can see it in London's British Museum. // ! You can see it in the Louvre. // -}
    - |
      {2 One message appears on it in three scripts, including Greek. // -} {1 Thanks to this slab, the code of the hieroglyphs was finally cracked. // ! Despite high hopes, this slab was no help in cracking the hieroglyphs.} {+ Its name is now shorthand for any crucial clue. // -}
- question: I can't make the concert anymore. Can I give my ticket to a friend?
  golden: |
    You can! {1 Standard tickets can be transferred to someone else in the app}, {2 right up until the doors open}. {3 Your friend will need a Stagely account to accept it.}
  answers:
    - |
      Ticket transfers. {1 Holders of standard tickets may reassign them to another person using the mobile app. // ~ Holders of standard tickets may display them at the gate using the mobile app. // ! Standard tickets are tied to the purchaser and cannot be reassigned.} VIP packages and accessible seating are handled by the box office. {2 The transfer function remains available until door time. // ! The transfer function closes 48 hours before door time. // -} {3 Recipients must be registered with Stagely. // ! Recipients are not required to register with Stagely. // ~ Recipients are notified by email.} The original barcode is cancelled on acceptance. Refunds are given only where an event is called off or rescheduled.
- question: my order comes to $62, do I pay shipping?
  golden: |
    Nope! {1 Your order gets free standard shipping because it's over $50.} {2 It should arrive in 3 to 5 business days.}
  answers:
    - |
      Shipping rates. {1 Standard delivery costs $5.95 and is complimentary for baskets above $50. // ! Standard delivery costs $5.95 and is complimentary for baskets above $75. // ~ Standard delivery costs $5.95 and may be discounted during promotions.} {2 Transit time for this method is three to five working days. // ! Transit time for this method is five to eight working days. // ~ Transit time for this method varies by destination.} Express delivery costs $14 regardless of order value and takes two days. Gift cards do not count towards any threshold. Furniture is delivered by a freight partner, who telephones to arrange an appointment.
    - |
      | Method | Cost | Estimate |
      |---|---|---|
      | Standard | {1 $0 above $50, otherwise $5.95 // ! $5.95 on all orders} | {2 3–5 business days // ! 3–5 weeks} |
      | Express | $14 | 2 business days |
      | Overnight | $27 | Next business day |

      Orders placed after 2 p.m. are processed the following day. Overnight service is not available to PO boxes. A tracking number is emailed at dispatch.
- question: Do my loyalty points expire?
  golden: |
    {1 Your points won't expire as long as you make a purchase once a year.} And {2 we'll email you a month before any are due to lapse}, so there are no surprises!
  answers:
    - |
      Points validity. Points are credited 48 hours after a qualifying transaction. {1 A balance remains valid indefinitely provided at least one purchase is recorded every 12 months. // ! A balance lapses 12 months after it is earned, irrespective of further purchases. // ~ A balance may be spent in store or online at any time of year.} {2 Notice is sent by email 30 days ahead of expiry. // ! No notice is sent ahead of expiry. // ~ A balance statement is sent by email each month.} Platinum status is reassessed every January. Vouchers already issued are valid for 90 days and cannot be converted back. Points earned on returned goods are deducted.
- question: The zip on my jacket broke after 3 years. Anything you can do?
  golden: |
    There is! {1 Zips on our jackets are repaired free for life}, and {2 you don't need a receipt}.
  answers:
    - |
      Repair programme. Tents and sleeping bags are guaranteed for five years, and footwear for two. {1 Jacket fasteners, including zips, are mended without charge for the lifetime of the garment. // ! Jacket fasteners, including zips, are mended without charge for the first two years. // ~ Jacket fasteners, including zips, can be mended at our Kendal workshop.} Tears and burns are patched for a quoted fee. {2 Proof of purchase is not requested. // ! Proof of purchase must be enclosed. // ~ Original packaging is not requested. // -} Items must be washed before they are sent in. Turnaround is approximately four weeks and may be longer in winter.
