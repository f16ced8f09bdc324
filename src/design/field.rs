//! The finite fields GF(p^m).

/// A field whose elements are the numbers below its order. Each stands for the polynomial whose
/// coefficients are its digits in base p, so 0 and 1 are themselves.
pub struct Field {
    pub order: usize,
    sums: Vec<usize>,
    products: Vec<usize>,
}

/// The prime of which `number` is a power, and the exponent.
pub fn prime_power(number: usize) -> Option<(usize, u32)> {
    if number < 2 {
        return None;
    }
    let prime = (2..=number.isqrt()).find(|&d| number.is_multiple_of(d)).unwrap_or(number);
    let exponent = number.ilog(prime);
    (prime.pow(exponent) == number).then_some((prime, exponent))
}

impl Field {
    /// The field of this order, if there is one. Its modulus is the first irreducible polynomial
    /// x^m − r, recognised by the product table having no zero divisors. Deals depend on that
    /// choice, so it must not change.
    pub fn new(order: usize) -> Option<Self> {
        let (prime, degree) = prime_power(order)?;
        let places = || (0..degree).map(|place| prime.pow(place));
        let add = |a: usize, b: usize| places().map(|p| (a / p + b / p) % prime * p).sum::<usize>();
        let times = |a: usize, count: usize| (0..count).fold(0, |sum, _| add(sum, a));
        let table = |operation: &dyn Fn(usize, usize) -> usize| -> Vec<usize> {
            (0..order * order).map(|i| operation(i / order, i % order)).collect()
        };
        let products = (0..order).find_map(|rest| {
            let times_x = |a: usize| add(a * prime % order, times(rest, a * prime / order));
            let products = table(&|a, b| {
                places().rev().fold(0, |sum, p| add(times_x(sum), times(a, b / p % prime)))
            });
            let zeros = products.iter().filter(|&&product| product == 0).count();
            (zeros == 2 * order - 1).then_some(products)
        })?;
        Some(Self { order, sums: table(&add), products })
    }

    pub fn add(&self, a: usize, b: usize) -> usize {
        self.sums[a * self.order + b]
    }

    pub fn mul(&self, a: usize, b: usize) -> usize {
        self.products[a * self.order + b]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_exist_for_the_prime_powers_alone() {
        let orders: Vec<usize> = (0..=32).filter(|&q| Field::new(q).is_some()).collect();
        assert_eq!(orders, [2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23, 25, 27, 29, 31, 32]);
    }

    #[test]
    fn every_field_obeys_the_axioms() {
        for f in (2..=32).filter_map(Field::new) {
            let all = || 0..f.order;
            for a in all() {
                assert_eq!((f.add(a, 0), f.mul(a, 1)), (a, a));
                assert!(all().any(|b| f.add(a, b) == 0));
                assert!(a == 0 || all().any(|b| f.mul(a, b) == 1));
                for b in all() {
                    assert_eq!((f.add(a, b), f.mul(a, b)), (f.add(b, a), f.mul(b, a)));
                    for c in all() {
                        assert_eq!(f.add(f.add(a, b), c), f.add(a, f.add(b, c)));
                        assert_eq!(f.mul(f.mul(a, b), c), f.mul(a, f.mul(b, c)));
                        assert_eq!(f.mul(a, f.add(b, c)), f.add(f.mul(a, b), f.mul(a, c)));
                    }
                }
            }
        }
    }
}
