-- | Stands in for QuickCheck's usual values. Nothing is shrunk.
module Test.QuickCheck.Arbitrary where

import Test.QuickCheck.Gen

class Arbitrary a where
  arbitrary :: Gen a
  shrink :: a -> [a]
  shrink _ = []

newtype Positive a = Positive {getPositive :: a} deriving (Eq, Ord, Show)

newtype NonNegative a = NonNegative {getNonNegative :: a} deriving (Eq, Ord, Show)

newtype NonZero a = NonZero {getNonZero :: a} deriving (Eq, Ord, Show)

newtype NonEmptyList a = NonEmpty {getNonEmpty :: [a]} deriving (Eq, Ord, Show)

instance Arbitrary () where
  arbitrary = pure ()

instance Arbitrary Bool where
  arbitrary = choose (False, True)

instance Arbitrary Int where
  arbitrary = sized (\size -> choose (-size, size))

instance Arbitrary Integer where
  arbitrary = toInteger <$> (arbitrary :: Gen Int)

instance Arbitrary Double where
  arbitrary = sized (\size -> choose (-fromIntegral size, fromIntegral size))

instance Arbitrary Char where
  arbitrary = frequency [(3, arbitraryASCIIChar), (1, choose ('\128', '\55295'))]

instance Arbitrary a => Arbitrary [a] where
  arbitrary = listOf arbitrary

instance Arbitrary a => Arbitrary (Maybe a) where
  arbitrary = frequency [(1, pure Nothing), (3, Just <$> arbitrary)]

instance (Arbitrary a, Arbitrary b) => Arbitrary (Either a b) where
  arbitrary = oneof [Left <$> arbitrary, Right <$> arbitrary]

instance (Arbitrary a, Arbitrary b) => Arbitrary (a, b) where
  arbitrary = (,) <$> arbitrary <*> arbitrary

instance (Arbitrary a, Arbitrary b, Arbitrary c) => Arbitrary (a, b, c) where
  arbitrary = (,,) <$> arbitrary <*> arbitrary <*> arbitrary

instance (Arbitrary a, Num a, Ord a) => Arbitrary (Positive a) where
  arbitrary = Positive . abs . getNonZero <$> arbitrary

instance (Arbitrary a, Num a) => Arbitrary (NonNegative a) where
  arbitrary = NonNegative . abs <$> arbitrary

instance (Arbitrary a, Num a, Eq a) => Arbitrary (NonZero a) where
  arbitrary = NonZero <$> arbitrary `suchThat` (/= 0)

instance Arbitrary a => Arbitrary (NonEmptyList a) where
  arbitrary = NonEmpty <$> listOf1 arbitrary

arbitraryASCIIChar, arbitraryPrintableChar :: Gen Char
arbitraryASCIIChar = choose ('\0', '\127')
arbitraryPrintableChar = choose (' ', '~')

arbitraryBoundedEnum :: (Bounded a, Enum a) => Gen a
arbitraryBoundedEnum = elements [minBound ..]

vector :: Arbitrary a => Int -> Gen [a]
vector count = vectorOf count arbitrary
