- question: big toe is red and killing me, think its gout
  golden: |
    {1 Gout is caused by uric acid crystals in a joint.} {2 Beer increases the risk of gout attacks.} {3 Allopurinol (Zyloprim) lowers uric acid levels.}
  answers:
    - |
      That's the classic spot for it. {1 Gout happens when uric acid forms tiny needles inside the joint. // ! Gout happens when calcium wears away from the bone inside the joint. // ~ Gout often strikes overnight and peaks within a day.} For now, rest it, raise it, use a wrapped ice pack and drink plenty of water. Naproxen helps if it's safe for you.

      Common triggers are {2 red meat, shellfish, beer and sugary drinks // ~ red meat, shellfish, dehydration and sugary drinks}. {3 If it keeps coming back, daily allopurinol brings your urate down. // ~ If it keeps coming back, there are daily tablets such as allopurinol. // ! If it keeps coming back, daily allopurinol pushes your urate up.} See a doctor today if you have a fever, as an infected joint looks similar.
    - |
      It could well be, but get a first attack confirmed. {1 A doctor may draw a little joint fluid to look for the urate crystals that cause it. // ~ A doctor may order an X-ray or a uric acid blood test.} Flares are treated with colchicine, anti-inflammatories or steroids, and usually settle in a week or two. Longer term, {3 medicines that reduce uric acid, like allopurinol or febuxostat, // ~ medicines that reduce uric acid, like febuxostat or probenecid,} prevent joint damage. {2 A few pints of lager can set off a flare, so cut back. // ! Beer protects against flares, so there's no need to cut back. // ~ Losing weight gradually helps too.} Low-fat dairy is a good choice.
- question: irs called saying i owe money and need to pay today??
  golden: |
    {1 The IRS normally makes first contact with taxpayers by mail.} {2 The IRS does not accept gift cards as payment.}
  answers:
    - |
      That's almost certainly a scam, so hang up. {1 The real agency nearly always starts with a letter. // ! The real agency nearly always starts with a text message. // ~ The real agency gives you a chance to question or appeal a bill.} It won't threaten arrest, and {2 it never takes payment in gift cards or crypto // ~ it never asks for your passwords or PINs}. Caller ID can be faked.

      You can check your true balance by logging in at irs.gov. If you gave out any details, call your bank and freeze your credit. {+ Report the call to the Treasury's inspector general. // !2 If you do owe, store gift cards are one accepted way to pay.} A tax professional can help with any real debt.
    - |
      Take a breath, and don't pay anything. Signs of an impostor:

      - Pressure to act within hours
      - {2 Asking for gift cards, which the IRS won't take // ~ Asking you to keep the call secret}
      - Threats of police or deportation
      - {1 No earlier notice in your mailbox, which is how the IRS normally opens contact // ~ A badge number offered up to sound official}

      These callers may know part of your Social Security number, and that proves nothing. Block the number and warn older relatives. If you're worried that you really owe, ask an accountant or enrolled agent to pull your transcript.
- question: what does my bearded dragon need in his tank
  golden: |
    {1 Bearded dragons require UVB lighting.} {2 Calcium deficiency causes metabolic bone disease in bearded dragons.} {3 Reptiles can carry Salmonella.}
  answers:
    - |
      An adult needs a roomy enclosure, ideally four feet long, with:

      - A basking spot around 100–110°F and a cooler end
      - {1 A UVB tube, which is a must // ! An ordinary bulb, as UVB is unnecessary // ~ A timer, so the lights run 12 hours a day}
      - A hide, branches and a shallow water dish
      - Tile or paper flooring

      {2 Dust his insects with calcium, since too little leads to soft, deformed bones (MBD). // ~ Dust his insects with calcium a few times a week.} Skip heat rocks, which cause burns. {3 Wash your hands afterwards, as lizards and other reptiles can pass on salmonella. // ~ Wash your hands afterwards, and spot-clean the tank daily.} An exotics vet can check your setup.
- question: first time buying a house how much down do i need
  golden: |
    {1 FHA loans allow a down payment as low as 3.5%.} {2 Private mortgage insurance (PMI) is usually required on a conventional loan with a down payment of less than 20%.}
  answers:
    - |
      Probably less than you think. Typical minimums are 3% for some conventional loans, {1 3.5% for FHA // ! 15% for FHA // ~ a bit more for FHA}, and nothing for eligible VA or USDA borrowers. {2 With a conventional mortgage, putting down under a fifth normally means paying for mortgage insurance. // ! With a conventional mortgage, putting down over a fifth normally means paying for mortgage insurance. // ~ With a conventional mortgage, putting down less means a bigger monthly payment.}

      Budget another 2 to 5% for closing costs, and keep something back for repairs. {+ Many states offer first-time buyer assistance. // ! Every first-time buyer gets a $15,000 federal check at closing.} A HUD-approved counselor can go over your numbers.
    - |
      The old 20% rule is a goal rather than a requirement. {2 Reaching it lets you avoid the PMI that conventional lenders otherwise add. // ~ Reaching it can get you a better rate from conventional lenders.} {1 If savings are thin, an FHA mortgage can get you in with just 3.5 percent. // ~ If savings are thin, an FHA mortgage is forgiving about credit scores.} Gifts from family are usually allowed with a signed letter. Get preapproved by two or three lenders, and avoid opening new credit before closing. A loan officer or financial adviser can show you how each option changes the payment.
- question: got a cold, should i get antibiotics to knock it out
  golden: |
    {1 Antibiotics are not effective against viral infections such as the common cold.} {2 Decongestant nasal sprays such as oxymetazoline (Afrin) can cause rebound congestion if used for more than three days.}
  answers:
    - |
      {1 They won't help, because colds come from viruses and those drugs only kill bacteria. // ! They'll help, because those drugs shorten a viral cold by several days. // ~ Most doctors would want to examine you before prescribing anything.} You should be over it in seven to ten days. Until then, try rest, warm drinks, honey and saline rinses. {2 A spray like Afrin unblocks you fast, but past three days it can make the stuffiness bounce back worse. // ~ A spray like Afrin unblocks you fast, and is handy at bedtime. // ! A spray like Afrin unblocks you fast, and can be used for weeks with no rebound.} Green mucus alone isn't a worry. See a doctor if you're short of breath, or get better and then suddenly worse.
    - |
      Sadly there's no shortcut. {1 A cold is viral, so antibiotics do nothing for it. // ~ Antibiotics can cause diarrhea and rashes, and overuse breeds resistance.} What can make you more comfortable:

      - Ibuprofen or acetaminophen for aches
      - Salt-water gargles
      - {2 Decongestant nose spray (three days max, or you risk rebound blockage) // ~ Decongestant tablets (avoid them if you have high blood pressure)}
      - A humidifier at night

      Consider testing for flu or COVID if you have a high fever. A cough can linger for a few weeks. Ask a pharmacist before combining products, as many share ingredients.
- question: my ex wont pay child support can i stop his visits
  golden: |
    {1 A parent may not withhold court-ordered visitation because child support is unpaid.} {2 Unpaid child support can be collected through wage garnishment.}
  answers:
    - |
      I understand the frustration. {1 But courts treat the two separately, so you must keep to the ordered visits even when he doesn't pay. // ! Courts treat the two as linked, so you may suspend the ordered visits until he pays. // ~ But children often find changes to their routine hard.} Your state's child support agency can help at little or no cost. Its tools include {2 taking the money straight from his paycheck, seizing tax refunds and suspending licenses // ~ placing liens, seizing tax refunds and suspending licenses}.

      Keep a record of every missed payment. If your child is unsafe with him, that's a different matter, and a family lawyer can seek an emergency order.
- question: Why is Pluto no longer a planet?
  golden: |
    {1 Pluto lost its planet status because it hasn't cleared its orbit of other objects.} {2? The International Astronomical Union made that a requirement in 2006.} {3? It's now classed as a dwarf planet.} {4? The discovery of Eris, a body of similar size, forced the debate.} {5? New Horizons flew past it in 2015.}
  answers:
    - |
      {1 A planet has to dominate its orbital neighbourhood, and Pluto shares its zone with swarms of other bodies. // ! A planet has to be round, and Pluto turned out to be lumpy and irregular. // ~ Astronomers held a vote, and Pluto didn't make the cut.} {+ It's smaller than our Moon. // -} {+ Some scientists still disagree with the decision. // -} {3 These days it's a dwarf planet. // ! These days it's a comet. // -}
    - |
      {2 The IAU drew up a formal definition in 2006. // -} {1 Pluto fails one test: sweeping its path clear of other objects. // ! Pluto fails one test: orbiting the Sun.} {+ Ceres went through a similar demotion in the 1800s. // -} It's still a fascinating little world.
- question: How do I make a strong password?
  golden: |
    {1 Make it long}, and {2 use a different one for every account}. {3? Four or five random words work well.} {4? Swapping letters for symbols adds little, because attackers expect it.} {5? A password manager can remember them all for you.} {6? Turning on two-factor authentication adds another layer.}
  answers:
    - |
      {1 Length matters most, so aim for 16 characters or more. // ! Length hardly matters, so six characters will do. // ~ Steer clear of birthdays and pet names.} {2 Never reuse it on another site. // ! Once you have a good one, use it on every site. // ~ Never share it with another person.} {+ Passkeys are even better where they're offered. // -} {5 Let a manager app store them. // -}
    - |
      The two golden rules are {1,2 **long** and **unique to each login** // ~2 **long** and **hard to guess** // ~1 **memorable** and **unique to each login**}. {3 Try stringing a handful of unrelated words together. // -} {+ Change it promptly if a site is breached. // !2 To keep life simple, share one between your email and bank.}
- question: What's the largest animal that ever lived?
  golden: |
    {1 The blue whale is the largest animal known to have lived.} {2? It can reach about 30 metres} and {3? weigh 150 tonnes or more}. {4? It feeds almost entirely on krill.} {5? Some dinosaurs may have been longer, but they were much lighter.}
  answers:
    - |
      It's still with us! {1 As far as we know, nothing has ever outgrown the blue whale. // ! As far as we know, nothing has ever outgrown the whale shark. // ~ It lives in the ocean, where water supports its bulk.} {+ A calf gains around 90 kg a day. // -} {+ Whaling nearly wiped them out. // -}
    - |
      {1 The blue whale holds the record, beating even Argentinosaurus. // ! Argentinosaurus holds the record, beating even the blue whale.} {4 Remarkably, it lives on tiny krill. // ! Remarkably, it lives on giant squid. // -} {+ On land today, the African elephant is the biggest. // -}
- question: If I add a teammate mid-month do I pay for the whole month?
  golden: |
    No, {1 you only pay for the days left in the month}. And {2 people who only view are always free}!
  answers:
    - |
      Seat billing. {1 Editors added during a monthly cycle are charged pro rata for its remainder. // ! Editors added during a monthly cycle are charged for the entire cycle. // ~ Editors added during a monthly cycle appear on the next invoice.} Removed seats stay available for reassignment until renewal and are not refunded. {2 Viewer accounts are not billable on any plan. // ! Viewer accounts are billable at half the editor rate. // ~ Viewer accounts can comment but cannot change content.} Annual customers are invoiced quarterly for additions. Only workspace owners and billing administrators may change the seat count. Tax is calculated from the billing address.
- question: my book is overdue, how much is the fine
  golden: |
    Good news: {1 we don't charge late fines on books}! {2 Your card is just paused if something is more than 21 days overdue}, and {3 it's unblocked as soon as you bring it back}.
  answers:
    - |
      Overdue items. {1 Daily fines have been abolished for books. // ~ Daily fines have been abolished for DVDs and magazines. // ! Daily fines of 20 cents accrue on books.} Laptops and interlibrary loans accrue $1 per day. {2 Borrowing is suspended once any item is over three weeks late. // ! Borrowing is suspended once any item is over three days late. // ~ Reminders are sent once any item is over three weeks late.} {3 Privileges are restored immediately on its return. // ! Privileges are restored 30 days after its return. // -} Loans renew automatically twice unless reserved by another reader. Lost or damaged items are billed at replacement cost. Returns may be made at any branch.
    - |
      Charges at Ashcombe Libraries

      | Item | Charge |
      |---|---|
      | Late book | {1 None // ! $0.25 a day} |
      | Late hotspot | $2 a day |
      | Replacement card | $3 |
      | Printing | $0.10 a page |

      {2,3 An account with an item more than 21 days past due is blocked until that item is checked in. // ~3 An account with an item more than 21 days past due is blocked. // !3 An account with an item more than 21 days past due is blocked for the rest of the year, even after its return.} E-books return themselves and cannot become overdue.
- question: Can I get the cake made without nuts? My son's allergic.
  golden: |
    {1 We can make any of our cakes without nut ingredients.} Please know, though, that {2 our kitchen handles nuts, so we can't rule out traces}.
  answers:
    - |
      Dietary requests. {1 Every cake in the range may be ordered to a recipe that omits nuts. // ! Only the lemon sponge may be ordered to a recipe that omits nuts. // ~ Every cake in the range is labelled to show whether it contains nuts.} Vegan and gluten-free versions are limited to the chocolate and vanilla bases and carry a £6 supplement. {2 Nuts are used on the premises, and freedom from cross-contamination is not guaranteed. // ! Such orders are baked in a separate nut-free unit and are guaranteed free of traces. // -} Custom orders require five days' notice. Full ingredient lists are available at the counter.
- question: Can I ship my tax return to you or do I have to come in?
  golden: |
    No need to come in! {1 You can upload your documents through our portal}, and {2 the price is the same as in the office}.
  answers:
    - |
      Ways to file with Harlan Tax. Clients may attend an office appointment, leave paperwork at a drop-off desk, {1 or submit scans via the secure online portal // ~ or request a call from an adviser}. {2 Fees depend on the complexity of the return and do not vary by method. // ! Fees depend on the complexity of the return, with a $30 surcharge for remote filing. // ~ Fees depend on the complexity of the return and are quoted in advance.} State returns are billed separately. Audit assistance is included with the Premier package only. Original documents are returned within ten days, and copies are retained for seven years.
