- question: just started metformin what should i expect
  golden: |
    {1 Metformin (Glucophage) commonly causes diarrhea.} {2 Long-term use of metformin can cause vitamin B12 deficiency.}
  answers:
    - |
      Most people do well on it, and it rarely causes low blood sugar on its own. In the first few weeks you may notice {1 nausea, loose stools and a metallic taste // ~ nausea, a smaller appetite and a metallic taste // gas, the runs and some queasiness}. Taking it with a meal helps, and there's a slow-release version if things don't settle.

      Your doctor will probably check your A1c after about three months and your kidneys yearly. {2 Over the years it can run down your B12, so that may be tested too. // ! Over the years it can push your B12 too high, so that may be tested too. // ~ Over the years a few other blood tests may be added.} {+ Mention it before any scan that uses contrast dye. // -} Ask your pharmacist if anything worries you.
    - |
      Metformin lowers the amount of sugar your liver releases and helps your body respond to insulin. You won't feel it working, but your readings should improve within a couple of weeks.

      **Early on:** {1 diarrhea is a frequent complaint // ! constipation is a frequent complaint, while diarrhea is almost unheard of // ~ side effects are frequent but mild}, which is why the dose is raised slowly.
      **Later:** {2 some people become short of vitamin B12 after years on it // ! some people become short of vitamin C after years on it // ~ some people take a multivitamin or B12 for general health}.
      **Rarely:** lactic acidosis, with fast breathing and severe weakness, which is an emergency.

      Go easy on alcohol and keep your follow-up appointments.
- question: are lilies ok to have in the house w a cat
  golden: |
    {1 All parts of true lilies (Lilium species), including the pollen, are toxic to cats.} {2 A cat exposed to lilies needs immediate veterinary care.}
  answers:
    - |
      I'd keep them out altogether. {1 Every bit of an Easter, tiger or other true lily can poison a cat, right down to pollen licked off the fur. // ! Only the bulb of an Easter, tiger or other true lily can poison a cat, and pollen on the fur is harmless. // ~ The leaves of an Easter, tiger or other true lily can poison a cat.} Signs include drooling, vomiting and hiding, followed by kidney failure. A high shelf isn't enough, since cats climb.

      {2 If yours has been in contact with one, head to the vet right now. // ! If yours has been in contact with one, watch for a few days before calling the vet. // ~ Your vet can give you a list of plants to avoid.} {+ Roses, orchids and sunflowers are safer picks. // -}
    - |
      No, they're among the most dangerous houseplants for cats. {1 With real lilies, petals, leaves, stems, pollen and the rest of the plant are all poisonous. // ~ Real lilies turn up in many supermarket bouquets, so check the label.} Peace lilies and callas are different plants that mostly irritate the mouth.

      What to do:
      - Give the bouquet to a cat-free friend
      - Wipe down the surface where it stood
      - {2 Treat any nibble or lick as an emergency vet visit // ~ Tell the florist that you have a cat next time}

      {+ Cat grass gives keen chewers something safe. // !2 If she does chew one, some milk at home is all the treatment needed.} The ASPCA keeps a searchable plant list.
- question: do i really need a will if im married
  golden: |
    {1 When a person dies without a will, state intestacy law determines who inherits the estate.} {2 A will can name a guardian for minor children.} {3 Beneficiary designations on retirement accounts override a will.}
  answers:
    - |
      It's still a good idea. {1 Without one, your state's default rules decide who gets what // ! Without one, your bank decides who gets what // ~ Without one, things can be slower and more stressful}, and that can bring surprises in blended families.

      A will lets you:
      - Choose an executor
      - {2 Say who should raise your kids if you both die // ~ Set aside keepsakes for your kids}
      - Leave gifts to friends or charities

      {3 Note that a 401(k) or IRA goes to whoever is named on the account form, whatever the will says. // ! Note that a 401(k) or IRA goes to whoever is named in the will, whatever the account form says. // ~ It's also a good time to review your 401(k) or IRA forms.} An estate attorney can draw one up fairly cheaply.
    - |
      Many couples assume everything passes automatically, and jointly owned homes and bank accounts often do. {1 The rest is shared out by a formula in state law if you leave no will. // ~ The rest may have to go through probate.} {2 For parents of under-18s, the main reason to write one is to nominate a guardian. // ! For parents of under-18s, bear in mind that a will can't be used to nominate a guardian. // -} While you're at it, consider a power of attorney and a health care directive. {+ Review everything after a birth, move or divorce. // ! Wills expire after five years unless you pay to renew them.} Signing and witness rules vary, so have a local lawyer check it.
- question: how do i get my credit score up fast
  golden: |
    {1 Lowering credit card utilization improves a credit score.}
  answers:
    - |
      There's no magic fix, but a few things can show results in a month or two:

      1. **Check your reports** at all three bureaus and dispute mistakes.
      2. {1 **Pay down card balances** so you're using a smaller share of your limits. // ! **Run up card balances** so you're using a larger share of your limits. // ~ **Keep your oldest card open** so your history stays long.}
      3. **Set up autopay** so nothing is ever late.
      4. **Hold off on new applications.**

      {+ Be wary of repair firms that want money up front. // ! Every bureau will add 50 points if you ask in writing.} A nonprofit credit counselor can help you make a plan.
    - |
      Scores mostly reward steady habits, so expect months rather than days. Payment history matters most, so bring any overdue accounts up to date first. {1 The quickest win is usually owing less on your cards relative to what you could borrow. // ~ Your cards, loans and the age of your accounts all play a part as well. // ! How much of your card limits you use makes no difference.} Being added as an authorized user by a relative with a clean record can help a thin file. Checking your own score doesn't hurt it. If a mortgage is coming up, ask the lender about rapid rescoring.
- question: toddler has a fever of 101 what can i give her
  golden: |
    {1 Aspirin should not be given to children because of the risk of Reye's syndrome.} {2 The dose of acetaminophen (Tylenol) for a child is based on body weight.}
  answers:
    - |
      If she's drinking and playing, she may not need medicine at all. If she's miserable, children's acetaminophen or ibuprofen is fine{2 , measured out according to how much she weighs // ! , measured out according to how high the fever is // ~ , measured out with the syringe in the box}. {1 Skip aspirin, which is linked to Reye's, a rare but serious illness in kids. // ~ Skip cough and cold mixtures, which aren't safe for little ones. // ! Baby aspirin is just as safe at her age.}

      Offer plenty of fluids and dress her lightly. {+ Cold baths aren't recommended. // -} Call her pediatrician if the fever lasts more than two days, and seek emergency care for a stiff neck, hard breathing or a rash that doesn't fade.
    - |
      A temperature of 101°F is usually the body fighting off a virus. The aim is comfort rather than a normal number.

      **OK:** Tylenol syrup, popsicles, extra cuddles. {2 Go by her pounds on the dosing chart rather than her age. // ~ Your pharmacist can tell you the right amount.}
      **Avoid:** {1 rubbing alcohol, aspirin (it can trigger Reye's syndrome in children) and heavy blankets // ~ rubbing alcohol, ice baths (they cause shivering) and heavy blankets}.

      Keep a note of each dose so that two adults don't double up. Ring the nurse line if she has fewer wet diapers or is unusually hard to wake.
- question: Why do we have seasons?
  golden: |
    {1 We have seasons because Earth's axis is tilted}, {2? by about 23.4 degrees}. {3? The hemisphere leaning toward the Sun gets more direct light and longer days.} {4? Distance isn't the cause: Earth is actually closest to the Sun in January.} {5? That's also why Australia has summer during Europe's winter.}
  answers:
    - |
      {1 Our planet spins at a slant, and that's what does it. // ! Our planet moves nearer to and farther from the Sun, and that's what does it. // ~ It's a yearly cycle that shapes weather all over the planet.} {+ Near the equator the change is small, so people there talk of wet and dry seasons. // -} {+ Mars has seasons too, each about twice as long as ours. // -} {5 North and south always have opposite seasons. // ! North and south always have the same season. // -}
    - |
      Short answer: {1 axial tilt // ! sunspot cycles}. {3 When your half of the globe is angled sunward, rays strike more steeply and daylight lasts longer. // ! When your half of the globe is angled sunward, rays strike more weakly and daylight is shorter.} {+ The warmest weeks lag the solstice because oceans heat slowly. // !1 The lean of the axis, though, has nothing to do with it in the end.} Want a simple lamp experiment to show it?
- question: What's the best way to remember what I study?
  golden: |
    {1 Test yourself on the material instead of rereading it}, and {2 spread your sessions over several days}. {3? Pulling something from memory strengthens it.} {4? Flashcard apps can schedule reviews for you.} {5? A good night's sleep also helps lock things in.} Good luck with your exams!
  answers:
    - |
      {1 Close the book and quiz yourself, which beats going over the page again. // ! Go over the page again and again, which beats quizzing yourself. // ~ Pick a method that keeps you interested.} {2 Little and often across the week works better than one marathon. // ! One marathon works better than little and often across the week. // ~ Try to work somewhere quiet each time.} {+ Mixing up problem types helps too. // -} {+ Take a five-minute break every half hour. // -}
    - |
      Research points to a few winners: {1,2 self-testing rather than rereading, and spacing reviews out over days // ~2 self-testing rather than rereading, and linking ideas to pictures // ~1 making mind maps, and spacing reviews out over days}. {+ Highlighting feels productive but does little. // -} {5 And sleep well, since that's when memories set. // -} You've got this!
- question: Who discovered penicillin?
  golden: |
    {1 Alexander Fleming discovered penicillin} {2? in 1928} {3? at St Mary's Hospital in London}. {4? He noticed that a mould had killed the bacteria around it on a culture plate.} {5? Howard Florey and Ernst Chain later turned it into a usable drug}, and {6? the three shared a Nobel Prize in 1945}.
  answers:
    - |
      {1 The credit goes to the Scottish bacteriologist Alexander Fleming. // ! The credit goes to the English surgeon Joseph Lister. // ~ The credit goes to a Scottish bacteriologist with a famously untidy lab.} {4 Back from holiday, he found a dish where stray mould had wiped out the nearby germs. // -} {+ Mass production came in time for D-Day. // -} {+ He later warned that misuse would breed resistance. // -}
    - |
      {1,2 It was Fleming, in 1928. // !1 It was Pasteur, in 1928. // !2 It was Fleming, in 1948.} It was a lucky accident, and it drew little attention at first. {5 Making a medicine of it was the work of Florey and Chain at Oxford. // -} {+ One of the best strains came from a mouldy melon in Illinois. // -}
- question: I'm moving next month. Can I take my broadband with me?
  golden: |
    Absolutely! {1 Moving your broadband to a new address is free}, and {2 your contract end date stays the same}. {3 Just give us two weeks' notice.}
  answers:
    - |
      Home moves. {3 Requests must be submitted at least 14 days before the moving date. // ! Requests must be submitted at least 30 days before the moving date. // ~ Requests must be submitted through the online account.} {1 No charge applies to the transfer of a broadband service. // ~ No charge applies to the transfer of a landline number. // ! A £45 charge applies to the transfer of a broadband service.} Relocation of a TV dish costs £60. {2 The existing minimum term continues unaltered at the new property. // ! A fresh minimum term begins at the new property. // -} Customers should take their router with them. Where the new address lies outside the Tessel network, the agreement may be ended without penalty on production of proof of residence.
- question: Can my sister use my streaming account from her place? I'm on Family.
  golden: |
    Yes, she can! {1 Family members don't have to live with you}, and {2 you can add up to five people}.
  answers:
    - |
      The Duo plan provides two profiles for persons at one address. {2 The Family plan permits the account holder to invite a maximum of five others. // ! The Family plan permits the account holder to invite a maximum of three others. // ~ The Family plan permits the account holder to invite others by email.} {1 Family invitees may reside at any address. // ! Family invitees must likewise reside at the holder's address. // ~ Family invitees may stream on any supported device.} Each profile has a separate watch history. The Student plan is restricted to a single user and requires annual verification. Only the account holder can change payment details.
    - |
      Managing a Family group. Open Settings and select Members. {2 Five places are available in addition to the owner's. // ~ Vacant places are shown in grey.} Invitations lapse after seven days. {1 There is no shared-household requirement. // ~ There is no minimum age requirement. // ! A shared household is required and is verified by location.} Removed members retain their playlists but revert to the free tier. A person cannot belong to two groups at once.
- question: Lost my debit card!! what now
  golden: |
    No need to panic. {1 You can freeze the card straight away in the app.} {2 Your first replacement is free}, and {3 it'll reach you within five working days}.
  answers:
    - |
      Lost or stolen cards. {1 A card can be blocked temporarily, with immediate effect, from the Cards tab of the mobile application. // ! A card can be blocked only by telephone; the mobile application has no such function. // ~ Recent card activity can be reviewed from the Cards tab of the mobile application.} Direct debits are unaffected. {2 A £6 fee applies from the second reissue onward; the first carries no fee. // ! A £6 fee applies to every reissue, including the first. // ~ Cards reissued on expiry carry no fee.} {3 Delivery takes three to five business days. // ! Delivery takes seven to ten business days. // ~ Cards are sent to the printer within five business days.} Metal cards are dispatched by courier and require a signature. The PIN remains unchanged.
- question: Can I bring my beagle to the hotel?
  golden: |
    We'd love to meet your beagle! {1 Dogs are welcome in our garden rooms} {2 for €15 a night}.
  answers:
    - |
      Animals on the premises. {1 Dogs may be accommodated in rooms of the Garden category. // ! Dogs may be accommodated in all rooms except those of the Garden category. // ~ Dogs may be exercised on a lead in the garden.} {2 A supplement of €15 per night is added to the bill. // ! A supplement of €15 per stay is added to the bill. // ~ A nightly supplement is added to the bill.} Registered assistance animals are exempt from all charges. Animals are not admitted to the spa or breakfast room and must not be left unattended. Bowls are available from reception. Parking is charged separately at €12 per night.
