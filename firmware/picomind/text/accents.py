"""Written by tools/dev/make_accents.py. It turns a typed é into e, and so on."""

# Each word is some letters, a colon, and the accented letters that stand for them.
_TABLE = (
    "a:ªÀÁÂÃÄÅàáâãäåĀāĂăĄąǍǎǞǟǠǡǺǻȀȁȂȃȦȧḀḁẠạẢảẤấẦầẨẩẪẫẬậẮắẰằẲẳẴẵẶặＡａ ae:ÆæǢǣǼǽ b:ḂḃḄḅ"
    "ḆḇＢｂ c:ÇçĆćĈĉĊċČčḈḉＣｃ d:ÐðĎďĐđḊḋḌḍḎḏḐḑḒḓＤｄ dz:ǄǅǆǱǲǳ e:ÈÉÊËèéêëĒēĔĕĖėĘęĚěȄȅȆȇȨȩḔ"
    "ḕḖḗḘḙḚḛḜḝẸẹẺẻẼẽẾếỀềỂểỄễỆệＥｅ f:ḞḟＦｆ ff:ﬀ ffi:ﬃ ffl:ﬄ fi:ﬁ fl:ﬂ g:ĜĝĞğĠġĢģǦǧǴǵḠḡＧｇ"
    " h:ĤĥȞȟḢḣḤḥḦḧḨḩḪḫẖＨｈ i:ÌÍÎÏìíîïĨĩĪīĬĭĮįİıǏǐȈȉȊȋḬḭḮḯỈỉỊịＩｉ ij:Ĳĳ j:ĴĵǰＪｊ k:ĶķǨǩḰḱ"
    "ḲḳḴḵＫｋ l:ĹĺĻļĽľŁłḶḷḸḹḺḻḼḽＬｌ lj:Ǉǈǉ m:ḾḿṀṁṂṃＭｍ n:ÑñŃńŅņŇňǸǹṄṅṆṇṈṉṊṋＮｎ nj:Ǌǋǌ o:ºÒ"
    "ÓÔÕÖØòóôõöøŌōŎŏŐőƠơǑǒǪǫǬǭǾǿȌȍȎȏȪȫȬȭȮȯȰȱṌṍṎṏṐṑṒṓỌọỎỏỐốỒồỔổỖỗỘộỚớỜờỞởỠỡỢợＯｏ oe:Œœ "
    "p:ṔṕṖṗＰｐ q:Ｑｑ r:ŔŕŖŗŘřȐȑȒȓṘṙṚṛṜṝṞṟＲｒ s:ŚśŜŝŞşŠšſȘșṠṡṢṣṤṥṦṧṨṩẛＳｓ ss:ßẞ st:ﬅﬆ t:Ţţ"
    "ŤťȚțṪṫṬṭṮṯṰṱẗＴｔ th:Þþ u:ÙÚÛÜùúûüŨũŪūŬŭŮůŰűŲųƯưǓǔǕǖǗǘǙǚǛǜȔȕȖȗṲṳṴṵṶṷṸṹṺṻỤụỦủỨứỪừỬử"
    "ỮữỰựＵｕ v:ṼṽṾṿＶｖ w:ŴŵẀẁẂẃẄẅẆẇẈẉẘＷｗ x:ẊẋẌẍＸｘ y:ÝýÿŶŷŸȲȳẎẏẙỲỳỴỵỶỷỸỹＹｙ z:ŹźŻżŽžẐẑẒẓẔ"
    "ẕＺｚ"
)


def _plain(char: str) -> str:
    if "\u0300" <= char <= "\u036f":  # an accent typed apart from its letter
        return ""
    at = _TABLE.find(char) if char > "\x7f" else -1
    return char if at < 0 else _TABLE[_TABLE.rfind(" ", 0, at) + 1 : _TABLE.rfind(":", 0, at)]


def unaccented(text: str) -> str:
    return "".join(_plain(char) for char in text)
