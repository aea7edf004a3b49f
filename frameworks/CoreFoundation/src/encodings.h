// Every encoding: its constant, the name by which IANA and ICU know it, Foundation's number for it
// where that does not follow from the constant, and its name for people.
#define FOR_EACH_ENCODING(X) \
    X(MacRoman, "macintosh", 30, "Western (Mac OS Roman)") \
    X(ISOLatin1, "iso-8859-1", 5, "Western (ISO Latin 1)") \
    X(WindowsLatin1, "windows-1252", 12, "Western (Windows Latin 1)") \
    X(ASCII, "us-ascii", 1, "Western (ASCII)") \
    X(UTF8, "utf-8", 4, "Unicode (UTF-8)") \
    X(UTF16, "utf-16", 10, "Unicode (UTF-16)") \
    X(UTF16BE, "utf-16be", 0, "Unicode (UTF-16BE)") \
    X(UTF16LE, "utf-16le", 0, "Unicode (UTF-16LE)") \
    X(UTF32, "utf-32", 0, "Unicode (UTF-32)") \
    X(UTF32BE, "utf-32be", 0, "Unicode (UTF-32BE)") \
    X(UTF32LE, "utf-32le", 0, "Unicode (UTF-32LE)") \
    X(MacGreek, "x-mac-greek", 0, "Greek (Mac OS)") \
    X(MacCyrillic, "x-mac-cyrillic", 0, "Cyrillic (Mac OS)") \
    X(MacCentralEurRoman, "x-mac-centraleurroman", 0, "Central European (Mac OS)") \
    X(MacTurkish, "x-mac-turkish", 0, "Turkish (Mac OS)") \
    X(ISOLatin2, "iso-8859-2", 9, "Central European (ISO Latin 2)") \
    X(ISOLatin3, "iso-8859-3", 0, "Western (ISO Latin 3)") \
    X(ISOLatin4, "iso-8859-4", 0, "Central European (ISO Latin 4)") \
    X(ISOLatinCyrillic, "iso-8859-5", 0, "Cyrillic (ISO 8859-5)") \
    X(ISOLatinArabic, "iso-8859-6", 0, "Arabic (ISO 8859-6)") \
    X(ISOLatinGreek, "iso-8859-7", 0, "Greek (ISO 8859-7)") \
    X(ISOLatinHebrew, "iso-8859-8", 0, "Hebrew (ISO 8859-8)") \
    X(ISOLatin5, "iso-8859-9", 0, "Turkish (ISO Latin 5)") \
    X(ISOLatin6, "iso-8859-10", 0, "Nordic (ISO Latin 6)") \
    X(ISOLatinThai, "iso-8859-11", 0, "Thai (ISO 8859-11)") \
    X(ISOLatin7, "iso-8859-13", 0, "Baltic (ISO Latin 7)") \
    X(ISOLatin8, "iso-8859-14", 0, "Celtic (ISO Latin 8)") \
    X(ISOLatin9, "iso-8859-15", 0, "Western (ISO Latin 9)") \
    X(DOSLatinUS, "cp437", 0, "Latin-US (DOS)") \
    X(DOSLatin1, "cp850", 0, "Western (DOS Latin 1)") \
    X(DOSLatin2, "cp852", 0, "Central European (DOS Latin 2)") \
    X(DOSRussian, "cp866", 0, "Russian (DOS)") \
    X(DOSThai, "cp874", 0, "Thai (Windows, DOS)") \
    X(DOSJapanese, "cp932", 8, "Japanese (Windows, DOS)") \
    X(DOSChineseSimplif, "cp936", 0, "Simplified Chinese (Windows, DOS)") \
    X(DOSKorean, "windows-949", 0, "Korean (Windows, DOS)") \
    X(DOSChineseTrad, "windows-950", 0, "Traditional Chinese (Windows, DOS)") \
    X(WindowsLatin2, "windows-1250", 15, "Central European (Windows Latin 2)") \
    X(WindowsCyrillic, "windows-1251", 11, "Cyrillic (Windows)") \
    X(WindowsGreek, "windows-1253", 13, "Greek (Windows)") \
    X(WindowsLatin5, "windows-1254", 14, "Turkish (Windows Latin 5)") \
    X(WindowsHebrew, "windows-1255", 0, "Hebrew (Windows)") \
    X(WindowsArabic, "windows-1256", 0, "Arabic (Windows)") \
    X(WindowsBalticRim, "windows-1257", 0, "Baltic (Windows)") \
    X(WindowsVietnamese, "windows-1258", 0, "Vietnamese (Windows)") \
    X(GBK_95, "gbk", 0, "Chinese (GBK)") \
    X(GB_18030_2000, "gb18030", 0, "Chinese (GB 18030)") \
    X(ISO_2022_JP, "iso-2022-jp", 21, "Japanese (ISO 2022-JP)") \
    X(ISO_2022_CN, "iso-2022-cn", 0, "Chinese (ISO 2022-CN)") \
    X(ISO_2022_KR, "iso-2022-kr", 0, "Korean (ISO 2022-KR)") \
    X(EUC_JP, "euc-jp", 3, "Japanese (EUC)") \
    X(EUC_CN, "gb2312", 0, "Simplified Chinese (GB 2312)") \
    X(EUC_TW, "euc-tw", 0, "Traditional Chinese (EUC)") \
    X(EUC_KR, "euc-kr", 0, "Korean (EUC)") \
    X(ShiftJIS, "shift_jis", 0, "Japanese (Shift JIS)") \
    X(KOI8_R, "koi8-r", 0, "Cyrillic (KOI8-R)") \
    X(Big5, "big5", 0, "Traditional Chinese (Big 5)") \
    X(HZ_GB_2312, "hz-gb-2312", 0, "Simplified Chinese (HZ GB 2312)") \
    X(Big5_HKSCS_1999, "big5-hkscs", 0, "Traditional Chinese (Big 5 HKSCS)") \
    X(KOI8_U, "koi8-u", 0, "Ukrainian (KOI8-U)") \
    X(EBCDIC_CP037, "ibm037", 0, "Western (EBCDIC Latin 1)") \
    X(UTF7_IMAP, "IMAP-mailbox-name", 0, "Unicode (UTF-7, for IMAP)") \
    X(UTF7, "utf-7", 0, "Unicode (UTF-7)")
